import {
  EMPTY_GUEST_LIFETIME,
  EVENT_LIFETIME,
  INVITATION_LIFETIME,
  PODIUM_LIFETIME,
  RECEIPT_LIFETIME,
  SAVE_CHANGE_LIFETIME,
  SESSION_LIFETIME,
  UNRANKED_RUN_LIFETIME,
} from '@/lib/platform/retention';
import { optionalSetting } from '@/lib/platform/settings';
import { DAY, MINUTE } from '@/lib/platform/time';
import type en from './messages/en.json';

// What the privacy page lists. The words are in `messages/`; tests hold both to the code.

export type Item = keyof typeof en.items;
export type Recipient = keyof typeof en.recipients.items;

/** Which entry on the page describes which tables. */
export const TABLES = {
  player: ['players', 'storage_use'],
  account: ['credentials', 'former_guests'],
  sessions: ['sessions'],
  progress: [
    'saves',
    'achievements',
    'bests',
    'runs',
    'weekly_points',
    'autobattler.games',
    'autobattler.seats',
    'autobattler.ratings',
    'autobattler.boards',
    'raycaster.map_history',
    'connect_four.ratings',
    'match3.match3_attempts',
    'match3.match3_boosters',
    'match3.match3_challenge_entries',
    'match3.match3_rewards',
    'match3.match3_user_level_progress',
    'match3.match3_user_progress',
  ],
  shared: [
    'connect_four.games',
    'connect_four.seeks',
    'connect_four.tournaments',
    'connect_four.tournament_entries',
    'dungeon.rooms',
    'match3.match3_challenges',
    'match3.match3_likes',
  ],
  chat: ['connect_four.chat_messages', 'party_messages', 'mutes'],
  parties: ['parties', 'party_members', 'party_rounds', 'party_entries'],
  friends: ['stances', 'invitations'],
  statistics: ['play_events', 'active_days'],
  moderation: ['reports', 'audit_entries'],
  receipts: ['receipts', 'save_changes'],
} as const satisfies Partial<Record<Item, readonly string[]>>;

export const PLACES = {
  database: Object.keys(TABLES) as (keyof typeof TABLES)[],
  browser: ['sessionCookie', 'guestCookie', 'deviceCookie', 'languageCookie', 'storage', 'offline'],
  server: ['counters', 'logs', 'errors', 'backups'],
} as const satisfies Record<keyof typeof en.places, readonly Item[]>;

/** The values for the texts' placeholders. */
export const PERIODS = {
  sessionDays: SESSION_LIFETIME / DAY,
  emptyGuestDays: EMPTY_GUEST_LIFETIME / DAY,
  eventDays: EVENT_LIFETIME / DAY,
  receiptDays: RECEIPT_LIFETIME / DAY,
  saveChangeDays: SAVE_CHANGE_LIFETIME / DAY,
  unrankedRunDays: UNRANKED_RUN_LIFETIME / DAY,
  podiumDays: PODIUM_LIFETIME / DAY,
  invitationMinutes: INVITATION_LIFETIME / MINUTE,
};

/** Who else gets to see data, with this site's settings. */
export function recipients(): Recipient[] {
  const isAt = (domain: string, url = '') =>
    URL.canParse(url) && new URL(url).hostname.endsWith(domain);
  const kvUrl = optionalSetting('KV_REST_API_URL') ?? optionalSetting('UPSTASH_REDIS_REST_URL');
  const isInUse: Record<Recipient, unknown> = {
    players: true,
    partner: true,
    stun: optionalSetting('STUN_URLS'),
    vercel: optionalSetting('VERCEL_ENV'),
    neon: isAt('.neon.tech', optionalSetting('DATABASE_URL')),
    upstash: isAt('.upstash.io', kvUrl) || isAt('.vercel-storage.com', kvUrl),
    ably: !optionalSetting('SPIELKISTE_RELAY_ENDPOINT'),
  };
  return (Object.keys(isInUse) as Recipient[]).filter((name) => isInUse[name]);
}
