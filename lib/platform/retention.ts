// How long the site keeps what, in milliseconds, and how much. The privacy page is made from these.
import { DAY, HOUR } from './time';

/** The longest that browsers keep a cookie. Every visit starts it afresh; a guest ends with it. */
export const SESSION_LIFETIME = 400 * DAY;

/** How long after their last visit a guest is kept who has nothing stored. */
export const EMPTY_GUEST_LIFETIME = 30 * DAY;

/** Play events, active days and error counts: a little more than the dashboard's longest period. */
export const EVENT_LIFETIME = 400 * DAY;

/** The proof that a request with an `Idempotency-Key` has taken effect. */
export const RECEIPT_LIFETIME = 7 * DAY;

/** How much of a page's change to a save was counted. A browser may send it again for this long. */
export const SAVE_CHANGE_LIFETIME = SESSION_LIFETIME;

/** For each game, this many runs that lost a clash are kept. */
export const RUNS_SET_ASIDE = 10;

export const INVITATION_LIFETIME = HOUR;

/** Of a party's code and chat. */
export const PARTY_LIFETIME = DAY;

/** How much longer its final table can be seen. */
export const PODIUM_LIFETIME = 30 * DAY;

export const MEGABYTE = 1_000_000;

/** What one player may store in all games together. */
export const QUOTA_BYTES = 50 * MEGABYTE;

/** Practice, and time trials that were never their player's best. */
export const UNRANKED_RUN_LIFETIME = 30 * DAY;
