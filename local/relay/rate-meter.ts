/** Counts messages in windows of one second. */
export class RateMeter {
  private windowStart = 0;
  private count = 0;

  constructor(private readonly perSecond: number) {}

  /** Counts the messages, and tells whether they were still within the rate. */
  admits(messages: number): boolean {
    const now = Date.now();
    if (now - this.windowStart >= 1000) {
      this.windowStart = now;
      this.count = 0;
    }
    this.count += messages;
    return this.count <= this.perSecond;
  }
}
