export const EMOTES = ['laugh', 'cheer', 'love', 'fire', 'wow', 'groan'] as const;
export type Emote = (typeof EMOTES)[number];

/** The chat message that shows as this emote. Being a message, it can be muted and reported. */
export function emoteText(emote: Emote): string {
  return `:${emote}:`;
}

export function emoteIn(text: string): Emote | undefined {
  return EMOTES.find((emote) => emoteText(emote) === text);
}
