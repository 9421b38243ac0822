/** In seconds, as players name it. */
export interface TimeControl {
  readonly initialSeconds: number;
  readonly incrementSeconds: number;
}

/** What the two players have agreed to. A rematch keeps it. */
export interface Terms {
  readonly isRated: boolean;
  /** Listed among the live games, and in the archive that others see. */
  readonly isPublic: boolean;
  /** Made by quick pairing, where neither player has a reason to wait for the other. */
  readonly isPaired: boolean;
  /** Its lobby is listed, for anyone to join. */
  readonly isOpen: boolean;
  readonly timeControl: TimeControl | null;
  /** In place of a clock. */
  readonly daysPerMove: number | null;
}

/** The least and the most that a game may be given. */
export const TIME_LIMITS = {
  initialSeconds: { min: 5, max: 3600 },
  incrementSeconds: { min: 0, max: 60 },
  daysPerMove: { min: 1, max: 14 },
} as const;

export const FRIENDLY_TERMS: Terms = {
  isRated: false,
  isPublic: false,
  isPaired: false,
  isOpen: false,
  timeControl: null,
  daysPerMove: null,
};

export const POOL_NAMES = ['bullet', 'blitz', 'rapid'] as const;
export type Pool = (typeof POOL_NAMES)[number];

/** Quick pairing has few pools, so that a small site still finds two players in one. */
export const POOLS: Readonly<Record<Pool, TimeControl>> = {
  bullet: { initialSeconds: 30, incrementSeconds: 1 },
  blitz: { initialSeconds: 120, incrementSeconds: 2 },
  rapid: { initialSeconds: 300, incrementSeconds: 5 },
};

/** For two players whom the site has brought together. */
export function pairedTerms(pool: Pool, isPublic: boolean): Terms {
  return { ...FRIENDLY_TERMS, isRated: true, isPublic, isPaired: true, timeControl: POOLS[pool] };
}
