/** Raise it when the same moves would end otherwise. */
export const RULES_VERSION = 1;
