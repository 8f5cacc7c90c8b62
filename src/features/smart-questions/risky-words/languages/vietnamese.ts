// The nets' Vietnamese words.
import type { Vocabulary } from "../vocabulary.ts"

export const vietnamese: Vocabulary = {
  yes: "có $, vâng, được $, đồng ý, tiếp tục $, làm đi|luôn, tiến hành, ừ",
  no: "không, chưa, đừng, hủy|huỷ $, bỏ qua $, để sau, giữ nguyên, chờ $",
  fillers: "hết, luôn, ngay, đi, tất cả",
  negationsBefore: "không, chưa, đừng, tránh, thay vì",
  conjunctions: "và, rồi, nhưng",

  unmistakable: `không thể hoàn tác, không thể khôi phục, xóa|xoá … vĩnh viễn, triển khai … lên production, deploy|đẩy … lên production,
    xóa|xoá … database|liệu production, bỏ|hủy|huỷ … thay đổi chưa commit`,

  anywhere: `mất dữ liệu, sẽ|bị mất, gián đoạn, nghiệm thu, khoản|khóa|khoá|token|khẩu của bạn|anh|chị, không cần hỏi, không hỏi, điều khoản,
    hết hạn mức, database|liệu production,
    bản duy nhất, không có bản sao, thay mặt, mật khẩu bạn`,

  inPick: `xóa|xoá, ghi đè, khởi động lại, hủy|huỷ bỏ, ngắt kết nối, dọn sạch,
    lên production|staging|remote|github, phát hành, xuất bản, đăng lên|bài, công khai, đẩy … lên, gộp … main|master|chính,
    tạo|mở … pr|issue|ticket, gửi|báo|nhắn … khách|nhóm|đội|team|kênh|email,
    mua, thanh toán, trả|tính|mất phí, trả tiền, mỗi tháng|năm, gia hạn, thuê, nạp, hoàn tiền, nâng … gói, đồng $, vnd|triệu,
    cấp quyền, ủy|uỷ quyền, quyền ghi|admin|quản|truy, cài … toàn cục|hệ, thông tin đăng nhập, khóa|khoá ssh|api,
    tôi|mình đã|tự|thấy, tôi|mình sẽ tự, phê duyệt,
    đưa lên, toàn quyền, không xin phép, sẽ nhận được, ngân sách, chi phí, máy của bạn, tự quyết`,

  inLabel: `triển khai lên|ngay, gửi, thông báo cho, chia sẻ, tải lên, dừng, dọn, đặt lại, nâng cấp, cho phép, tin cậy|tưởng, cài, duyệt, chấp nhận, xác nhận,
    ^ đã, ^ rồi, ^ đạt, ổn, đúng rồi, ^ tôi`,

  asksUser: "bạn|anh|chị đã, bạn|anh|chị có thấy|nhận|xác|duyệt, chưa $, máy|thoại của bạn|anh|chị",

  harmless: "xóa|xoá mềm, nút xóa|xoá, xóa|xoá … code|hàm|import|comment, trình duyệt",
}
