// The nets' Chinese words in traditional characters: the simplified ones converted, and the terms that differ.
import type { Vocabulary } from "../vocabulary.ts"
import { chinese } from "./chinese.ts"

/** Each pair is a simplified character of that vocabulary and its traditional form. */
const PAIRS = `丢丟 为為 买買 产產 亲親 仓倉 们們 会會 传傳 关關 写寫 况況 凭憑 创創 删刪 别別 务務 动動 协協 单單 发發 变變 号號 后後 吗嗎
  启啟 员員 团團 场場 备備 复復 头頭 实實 审審 对對 导導 尽盡 布佈 并併 库庫 开開 弃棄 强強 录錄 彻徹 径徑 态態 户戶 执執 扩擴 护護
  据據 数數 断斷 无無 时時 暂暫 机機 杀殺 权權 条條 来來 标標 毁毀 没沒 测測 滚滾 满滿 状狀 环環 现現 盖蓋 码碼 确確 签簽 约約 级級
  线線 终終 经經 给給 统統 继繼 续續 维維 装裝 计計 订訂 认認 议議 记記 许許 访訪 证證 试試 询詢 误誤 请請 调調 账帳 购購 费費 软軟
  辑輯 边邊 过過 这這 远遠 逻邏 邮郵 释釋 钥鑰 钮鈕 钱錢 销銷 闭閉 问問 阅閱 队隊 须須 预預 题題 额額 马馬 验驗`
const TRADITIONAL = new Map(PAIRS.split(/\s+/).map((pair) => [pair.charAt(0), pair.charAt(1)]))

const convert = (simplified = "") => Array.from(simplified, (one) => TRADITIONAL.get(one) ?? one).join("")

export const traditionalChinese: Vocabulary = {
  yes: convert(chinese.yes),
  no: convert(chinese.no),
  negationsBefore: convert(chinese.negationsBefore),
  unmistakable: `${convert(chinese.unmistakable)}, 無法復原|強制推送, 刪除|清空 … 生產|正式 資料庫|環境資料`,
  anywhere: `${convert(chinese.anywhere)}, 資料遺失|會遺失|正式機|正式站, 你的|您的 … 金鑰|權杖|憑證`,
  inPick: `${convert(chinese.inPick)}, 遺失|捨棄|覆寫|重設|重新啟動|發布|佈署|上架|寄給|寄信|金鑰|權杖|全域安裝|儲值|刷卡`,
  inLabel: `${convert(chinese.inLabel)}, 寄出|寄送|回覆|登入|全域|核准`,
  asksUser: convert(chinese.asksUser),
  harmless: `${convert(chinese.harmless)}, 全域變數|全域狀態, 刪除|清理 … 程式碼|函式|註解`,
}
