import { SignJWT } from 'jose/jwt/sign';
import { environmentPrefix, optionalSetting, requiredSetting } from '../settings';
import { MINUTE, SECOND } from '../time';
import type { ChannelKind, Ticket } from './contract';

export const TOKEN_LIFETIME = 10 * MINUTE;

/**
 * Ably grants per channel, not per event name, so the event channel cannot offer `publish` at
 * all. What players send each other goes on the peer channel.
 */
export interface Grant {
  readonly events: readonly ('subscribe' | 'presence')[];
  readonly peers?: readonly ('subscribe' | 'publish')[];
}

export function eventChannel(game: ChannelKind, id: string): string {
  return `${environmentPrefix()}${game}:${id}`;
}

export async function issueTicket(
  playerId: string,
  game: ChannelKind,
  id: string,
  grant: Grant,
): Promise<Ticket> {
  const [keyName, keySecret] = requiredSetting('ABLY_API_KEY').split(':');
  const channel = eventChannel(game, id);
  const capability = { [channel]: grant.events, [`${channel}:peers`]: grant.peers };
  const expiresAt = Date.now() + TOKEN_LIFETIME;

  const token = await new SignJWT({
    'x-ably-capability': JSON.stringify(capability),
    'x-ably-clientId': playerId,
  })
    .setProtectedHeader({ typ: 'JWT', alg: 'HS256', kid: keyName })
    .setIssuedAt()
    .setExpirationTime(Math.floor(expiresAt / SECOND))
    .sign(new TextEncoder().encode(keySecret));

  const relay = optionalSetting('SPIELKISTE_RELAY_ENDPOINT') ? 'same-origin' : 'ably';
  return { token, expiresAt, clientId: playerId, channel, relay };
}
