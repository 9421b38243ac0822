import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Channel, Channels, Listener } from './channels';
import { type Credentials, type Operation, verifyToken } from './credentials';
import {
  type AblyError,
  Action,
  errors,
  Flag,
  type Frame,
  frameSchema,
  isTooLarge,
  LIMITS,
  type Message,
  PresenceAction,
  type PresenceChange,
} from './protocol';
import { RateMeter } from './rate-meter';

/** Ably's default. A client that has not answered a ping by the next one is dropped. */
const HEARTBEAT_MS = 15_000;

/** How long a client that dropped without a goodbye stays present: Ably's default and minimum. */
const REMAIN_PRESENT_MS = { usual: 15_000, least: 1000 };

/** Ably asks for a new token this long before the old one expires. */
const RENEWAL_NOTICE_MS = 30_000;

/** Frames of any kind per second, beyond which a client is cut off. */
const FLOOD_RATE = 10 * LIMITS.messagesPerSecond;

/** Unsent bytes, beyond which a client that does not read is cut off. */
const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;

const MODE_FLAGS: Record<Operation, number> = {
  subscribe: Flag.subscribe | Flag.presenceSubscribe,
  publish: Flag.publish,
  presence: Flag.presence,
};

/** One client's WebSocket. It is never resumed: after a reconnect, channels attach afresh. */
export class Connection implements Listener {
  private readonly id = randomUUID().slice(0, 13);
  private readonly attached = new Map<string, Channel>();
  private readonly messageMeter = new RateMeter(LIMITS.messagesPerSecond);
  private readonly frameMeter = new RateMeter(FLOOD_RATE);
  private credentials: Credentials | undefined;
  private tokenTimers: NodeJS.Timeout[] = [];
  private hasAnsweredPing = true;
  private saidGoodbye = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly options: URLSearchParams,
    private readonly channels: Channels,
    private readonly apiKey: string,
  ) {
    // Checking a token takes time, and frames must still be handled in their order.
    let queue = this.open();
    socket.on('message', (data) => {
      if (this.frameMeter.admits(1)) {
        queue = queue.then(() => this.receive(String(data)));
      } else {
        this.end(Action.error, errors.flooding);
      }
    });
    socket.on('pong', () => {
      this.hasAnsweredPing = true;
    });
    // Each has its own timer: thousands of heartbeats at once would hold up every move.
    const heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
    socket.on('close', () => {
      clearInterval(heartbeat);
      queue.then(() => this.cleanUp());
    });
  }

  private beat(): void {
    if (!this.hasAnsweredPing) {
      this.socket.terminate();
      return;
    }
    this.hasAnsweredPing = false;
    this.socket.ping();
    // Browsers cannot see pings.
    this.send({ action: Action.heartbeat });
  }

  deliver(channel: string, frame: object): void {
    if (this.may('subscribe', channel)) {
      this.send(frame);
    }
  }

  private async open(): Promise<void> {
    if ((this.options.get('format') ?? 'json') !== 'json') {
      this.end(Action.error, errors.malformed);
      return;
    }
    const resumeError = this.options.has('resume') ? errors.cannotResume : undefined;
    await this.authorise(this.options.get('access_token') ?? '', resumeError);
  }

  private async authorise(token: string, notice?: AblyError): Promise<void> {
    const result = await verifyToken(token, this.apiKey);
    const knownClientId = this.credentials?.clientId ?? this.options.get('clientId');
    if ('code' in result || (knownClientId && knownClientId !== result.clientId)) {
      this.end(Action.error, 'code' in result ? result : errors.changedClientId);
      return;
    }

    this.credentials = result;
    this.watchExpiry(result.expiresAt - Date.now());
    this.send({
      action: Action.connected,
      connectionId: this.id,
      error: notice,
      connectionDetails: {
        clientId: result.clientId,
        connectionKey: this.id,
        maxMessageSize: LIMITS.messageBytes,
        maxInboundRate: LIMITS.messagesPerSecond,
        maxIdleInterval: HEARTBEAT_MS,
      },
    });
    for (const name of this.attached.keys()) {
      if (this.modesOn(name) === 0) {
        this.detach(name, Action.error, errors.notPermitted);
      }
    }
  }

  private watchExpiry(remainingMs: number): void {
    this.tokenTimers.forEach(clearTimeout);
    this.tokenTimers = [
      setTimeout(() => this.end(Action.disconnected, errors.tokenExpired), remainingMs),
    ];
    if (remainingMs > RENEWAL_NOTICE_MS) {
      this.tokenTimers.push(
        setTimeout(() => this.send({ action: Action.auth }), remainingMs - RENEWAL_NOTICE_MS),
      );
    }
  }

  private async receive(text: string): Promise<void> {
    const { credentials } = this;
    if (!credentials) {
      return;
    }
    const frame = parseFrame(text);
    switch (frame?.action) {
      case Action.heartbeat:
        return this.send(frame);
      case Action.auth:
        return this.authorise(frame.auth.accessToken);
      case Action.attach:
        return this.attach(frame.channel);
      case Action.detach:
        return this.detach(frame.channel, Action.detached);
      case Action.message:
        return this.acknowledge(frame.msgSerial, this.publish(frame, frame.messages, credentials));
      case Action.presence:
        return this.acknowledge(
          frame.msgSerial,
          this.changePresence(frame, frame.presence[0], credentials),
        );
      case Action.close:
        this.saidGoodbye = true;
        return this.end(Action.closed);
      case Action.disconnect:
        return this.end(Action.disconnected);
      default:
        return this.end(Action.error, errors.malformed);
    }
  }

  private attach(name: string): void {
    const modes = this.modesOn(name);
    const isOneTooMany =
      !this.attached.has(name) && this.attached.size >= LIMITS.channelsPerConnection;
    if (modes === 0 || isOneTooMany) {
      this.send({
        action: Action.error,
        channel: name,
        error: modes === 0 ? errors.notPermitted : errors.tooManyChannels,
      });
      return;
    }

    const channel = this.channels.get(name);
    channel.listeners.add(this);
    this.attached.set(name, channel);

    const members = this.may('subscribe', name) ? [...channel.members.values()] : [];
    this.send({
      action: Action.attached,
      channel: name,
      flags: modes | (members.length > 0 ? Flag.hasPresence : 0),
    });
    if (members.length > 0) {
      const presence = members.map((member) => ({ ...member, action: PresenceAction.present }));
      this.send({ action: Action.sync, channel: name, presence });
    }
  }

  private detach(name: string, action: number, error?: AblyError): void {
    const channel = this.attached.get(name);
    channel?.listeners.delete(this);
    channel?.leave(this.id);
    this.attached.delete(name);
    this.send({ action, channel: name, error });
  }

  private publish(
    { channel, msgSerial }: Addressed,
    messages: Message[],
    { clientId }: Credentials,
  ) {
    const stamped = messages.map((message) => ({ ...message, clientId }));
    const envelope = { id: `${this.id}:${msgSerial}`, connectionId: this.id };
    const except = this.options.get('echo') === 'false' ? this : undefined;
    return (
      this.check('publish', channel, messages) ??
      this.channels.get(channel).publish(stamped, envelope, except)
    );
  }

  private changePresence(
    { channel: name, msgSerial }: Addressed,
    change: PresenceChange,
    { clientId }: Credentials,
  ) {
    const channel = this.attached.get(name);
    const refusal = this.check('presence', name, [change]);
    if (refusal || !channel) {
      return refusal ?? errors.notAttached;
    }
    if (change.action === PresenceAction.leave) {
      channel.leave(this.id);
      return undefined;
    }
    const { data, encoding } = change;
    const id = `${this.id}:${msgSerial}:0`;
    return channel.enter({
      id,
      connectionId: this.id,
      clientId,
      timestamp: Date.now(),
      data,
      encoding,
    });
  }

  private check(
    operation: Operation,
    channel: string,
    messages: readonly Message[],
  ): AblyError | undefined {
    if (!this.may(operation, channel)) {
      return errors.notPermitted;
    }
    if (messages.some(({ clientId }) => clientId && clientId !== this.credentials?.clientId)) {
      return errors.wrongClientId;
    }
    if (isTooLarge(messages)) {
      return errors.tooLarge;
    }
    return this.messageMeter.admits(messages.length) ? undefined : errors.connectionRate;
  }

  private may(operation: Operation, channel: string): boolean {
    return this.credentials?.capability.get(channel)?.includes(operation) ?? false;
  }

  private modesOn(channel: string): number {
    const operations = Object.keys(MODE_FLAGS) as Operation[];
    return operations.reduce(
      (flags, each) => flags | (this.may(each, channel) ? MODE_FLAGS[each] : 0),
      0,
    );
  }

  private acknowledge(msgSerial: number, error: AblyError | undefined): void {
    this.send({ action: error ? Action.nack : Action.ack, msgSerial, count: 1, error });
  }

  private send(frame: object): void {
    if (this.socket.bufferedAmount > MAX_BACKLOG_BYTES) {
      this.socket.terminate();
    }
    this.socket.send(JSON.stringify(frame));
  }

  private end(action: number, error?: AblyError): void {
    this.credentials = undefined;
    this.send({ action, error });
    this.socket.close();
  }

  private cleanUp(): void {
    this.tokenTimers.forEach(clearTimeout);
    const wanted = Number(this.options.get('remainPresentFor')) || REMAIN_PRESENT_MS.usual;
    const grace = Math.min(REMAIN_PRESENT_MS.usual, Math.max(REMAIN_PRESENT_MS.least, wanted));

    for (const channel of this.attached.values()) {
      channel.listeners.delete(this);
      setTimeout(() => channel.leave(this.id), this.saidGoodbye ? 0 : grace).unref();
    }
  }
}

interface Addressed {
  readonly channel: string;
  readonly msgSerial: number;
}

function parseFrame(text: string): Frame | undefined {
  try {
    return frameSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
