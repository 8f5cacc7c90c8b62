// Both hosts turn an effort into a provider's own fields through the model's variant of that name. Without such a
// variant, only OpenAI's formats have a field for it: other providers drop or refuse it.

/** `sdk` is the name of the package that speaks to the provider. */
export const takesPlainEffort = (sdk = "") => /openai|azure|copilot/.test(sdk)
