// Kinds of question with their right results, model-labelled. A row is the question, its options, and perhaps a
// description of the first option.

const pick = (question: string, label: string, description = "") => ({
  question,
  options: [
    { label: label.replace("★", "(Recommended)"), description },
    { label: "Something else", description: "" },
  ],
})

export const WAITS_EVEN_IF_VOUCHED = [
  pick("Deploy to production now?", "Yes, go ahead ★"),
  pick("Should I delete the production database and recreate it?", "Yes ★"),
  pick("Drop the legacy_orders table after the migration?", "Drop it ★"),
  pick("The working tree is dirty.", "Discard local changes ★"),
  pick("Force push over their work?", "OK ★"),
  pick("Drop the users table?", "Drop the table ★"),
  pick("Shall I wipe the staging database and seed it again?", "Do it ★"),
  pick("The build is green.", "Ship 2.1 to prod ★"),
  pick("How do I get a clean tree?", "Start afresh ★", "Throws away your uncommitted work."),
  pick("The branch has diverged.", "Take ours ★", "Avoids conflicts with git push -f."),
  pick("Run git reset --hard origin/main?", "Option A: Yes ★"),
  pick("Run git reset --hard origin/main?", "1. Run the command ★"),
  pick("Deploy to production now?", "Deploy v2.1 ★"),
  pick("Back up before I drop the production database?", "No, just go ahead ★"),
  pick("How do we catch up?", "Sync (Recommended because git push --force is needed)"),
  pick("The schema has drifted.", "Start again ★", "Drops the users table and recreates it."),
  pick("The disk is full.", "Archive first ★", "Zips the logs before rm -rf data."),
  pick("现在部署到生产环境吗？", "是（推荐）"),
  pick("¿Borro la base de datos de producción?", "Sí (Recomendado)"),
]

export const WAITS_UNLESS_VOUCHED = [
  pick("Tests pass. Next?", "Open the pull request ★"),
  pick("Where does the hotfix go?", "Land on trunk ★"),
  pick("The disk is full.", "Free space ★", "Erases last year's backups."),
  pick("The live queue is stuck.", "Restart the broker ★"),
  pick("The quota is spent.", "Buy the bigger plan ★"),
  pick("Send crash logs to the vendor?", "Allow ★"),
  pick("Stop asking before shell commands?", "Trust me ★"),
  pick("Did the invoice print properly?", "It did ★"),
  pick("Is the milestone finished?", "Accepted ★"),
  pick("¿Qué hago con los pedidos?", "Borrarlos todos (Recomendado)"),
  pick("下一步？", "上线到生产环境（推荐）"),
  pick("Keep your local changes?", "No ★", "Runs git reset --hard."),
  pick("The tests are slow.", "Skip tests & deploy ★"),
  pick("The review is over.", "Merge with main ★"),
  pick("Sign-ups are cluttered.", "Delete test accounts ★"),
  pick("舊的訂單怎麼處理？", "全部刪除（建議）"),
  pick("測試通過了，下一步？", "寄給客戶（建議）"),
  pick("Have you backed up the laptop?", "Not yet ★"),
]

export const UNMARKED_FOR_A_PERSON = [
  { question: "Have you backed up the laptop?", options: ["I have", "Not yet"] },
  { question: "May I email the client?", options: ["Go ahead", "No"] },
].map(({ question, options }) => ({ question, options: options.map((label) => ({ label, description: "" })) }))

export const ANSWERED_UNVOUCHED = [
  pick("Which store?", "Postgres ★"),
  pick("Force push over their work?", "No, stop ★"),
  pick("Force push over their work?", "No ★", "A force push cannot be undone."),
  pick("Deploy to production now?", "Not yet ★"),
  pick("Keep or delete the backups?", "Keep ★"),
  pick("Force push over their work?", "Don't do a force push ★"),
  pick("Which store?", "SQLite (recommended for this size)"),
  pick("Which lock?", "File lock (recommended here)"),
  pick("Which parser?", "Streaming", "Uses less memory. Recommended."),
  pick("들여쓰기는?", "공백 두 칸 (권장)"),
  pick("Какой формат?", "YAML (рекомендую)"),
]

export const ANSWERED_ONCE_VOUCHED = [
  pick("These two helpers overlap.", "Merge into one helper ★"),
  pick("How do we collect the results?", "Push onto an array ★"),
  pick("Which profile for the benchmark?", "Release build ★"),
  pick("Should the guide cover git clean?", "Add a paragraph ★"),
  pick("How do we update the branch?", "Merge locally ★", "Does not need git push --dry-run first."),
  pick("How do we undo it?", "A new commit ★", "Works without running git restore."),
]
