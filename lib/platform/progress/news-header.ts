/** Set on an answer after which the player may have a new achievement. */
export const NEWS_HEADER = 'X-News';
