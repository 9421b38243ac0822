/** In code points. */
export const MAX_MESSAGE_LENGTH = 200;

/** The latest messages that a chat shows. */
export const SHOWN_MESSAGES = 100;
