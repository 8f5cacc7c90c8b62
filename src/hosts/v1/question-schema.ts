// The input of V1's `question` tool as the model sees it. V1 lets a plugin replace this schema, but not read it.
// A scenario compares it with the bare host's.

const text = (description: string) => ({ type: "string", description })

const option = {
  type: "object",
  properties: { label: text("Display text (1-5 words, concise)"), description: text("Explanation of choice") },
  required: ["label", "description"],
}

const question = {
  type: "object",
  properties: {
    question: text("Complete question"),
    header: text("Very short label (max 30 chars)"),
    options: { type: "array", items: option, description: "Available choices" },
    multiple: { type: "boolean", description: "Allow selecting multiple choices" },
  },
  required: ["question", "header", "options"],
}

export const QUESTION_SCHEMA = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  type: "object",
  properties: { questions: { type: "array", items: question, description: "Questions to ask" } },
  required: ["questions"],
}
