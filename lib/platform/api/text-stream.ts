import { describeError, type Log } from '../log';

/** An answer's text in UTF-8, for one that is too large to hold at once. */
export type TextStream = ReadableStream<Uint8Array>;

/** Makes a piece only when the receiver has taken the one before. A failure breaks the stream off. */
export function streamText(pieces: AsyncIterator<string>, log: Log): TextStream {
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      try {
        const { done, value } = await pieces.next();
        return done ? controller.close() : controller.enqueue(encoder.encode(value));
      } catch (error) {
        log('warn', 'export_broken_off', describeError(error));
        // Whoever serves the stream logs this too, and a query's error quotes its parameters.
        controller.error(new Error('The export was broken off.'));
      }
    },
  });
}
