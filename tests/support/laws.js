/** The law `{ if, then }`, as it is parsed from rules.yaml. */
// biome-ignore lint/suspicious/noThenProperty: The format names the key, and no law is awaited.
export const implies = (condition, claim) => ({ if: condition, then: claim });
