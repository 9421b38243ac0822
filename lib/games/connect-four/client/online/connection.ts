/** A relay that has not connected by now is reported as down. */
const RELAY_PATIENCE_MS = 6000;

export type RelayState = 'connecting' | 'live' | 'down';

export interface ConnectionListener {
  onEvent(name: string, data: unknown): void;
  /** Each time this says `live`, events may have been missed. */
  onRelay(state: RelayState): void;
  onCompany?(isOpponentHere: boolean): void;
}

/**
 * Listens to the channel of a game or of a search until `signal` aborts. The listener hears nothing
 * during this call or after the abort, so both are safe in the middle of a change of state.
 */
export async function connect(
  channel: { readonly id: string; readonly isSeated: boolean },
  listener: ConnectionListener,
  signal: AbortSignal,
): Promise<void> {
  let relay: RelayState = 'connecting';
  function report(state: RelayState): void {
    relay = state;
    if (!signal.aborted) {
      listener.onRelay(state);
    }
  }
  queueMicrotask(() => report('connecting'));
  setTimeout(() => relay === 'connecting' && report('down'), RELAY_PATIENCE_MS);

  // If even the SDK cannot be loaded, polling carries the game.
  const sdk = await import('@/lib/platform/browser/channel').catch(() => undefined);
  sdk?.listen(
    { game: 'connect-four', ...channel },
    {
      onEvent: listener.onEvent,
      onLive: (isLive) => (isLive ? report('live') : relay === 'live' && report('down')),
      onPresence: (others) => listener.onCompany?.(others.length > 0),
    },
    signal,
  );
}
