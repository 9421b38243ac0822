/** A STUN server that does not answer must not hold up the addresses that are known. */
const GATHERING_MS = 2000;
/** Beyond this many unsent bytes the link is clogged, and a message is dropped. */
const MOST_BUFFERED = 64 * 1024;

/** One attempt at a WebRTC data channel. Offer and answer each carry all their addresses. */
export class DirectLink {
  private readonly connection: RTCPeerConnection;
  private readonly channel: RTCDataChannel;

  constructor(stunUrls: readonly string[], onText: (text: string) => void) {
    this.connection = new RTCPeerConnection({ iceServers: stunUrls.map((urls) => ({ urls })) });
    // The game repeats what matters, so a lost message should not hold up the next.
    this.channel = this.connection.createDataChannel('game', {
      negotiated: true,
      id: 0,
      ordered: false,
      maxRetransmits: 0,
    });
    this.channel.addEventListener('message', ({ data }) => onText(data));
  }

  /** The offer, or the answer to one. */
  async describe(offer?: string): Promise<string> {
    const { connection } = this;
    if (offer !== undefined) {
      await connection.setRemoteDescription({ type: 'offer', sdp: offer });
    }
    const gathered = new Promise<void>((resolve) => {
      connection.addEventListener('icecandidate', ({ candidate }) => candidate ?? resolve());
      setTimeout(resolve, GATHERING_MS);
    });
    await connection.setLocalDescription();
    await gathered;
    return connection.localDescription?.sdp ?? '';
  }

  accept(answer: string): Promise<void> {
    return this.connection.setRemoteDescription({ type: 'answer', sdp: answer });
  }

  send(data: object): void {
    if (this.channel.readyState === 'open' && this.channel.bufferedAmount < MOST_BUFFERED) {
      this.channel.send(JSON.stringify(data));
    }
  }

  close(): void {
    this.connection.close();
  }
}
