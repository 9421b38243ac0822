/** Stands for the name of a player who is no longer tied to a game. Pages word it. */
export const NO_NAME = '?';
