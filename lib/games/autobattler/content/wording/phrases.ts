import type { Rule, Scope } from '../augments';
import type { Aim, Moment, Stat } from '../vocabulary';

/** The words of one language for the rules. Amounts arrive as text, such as "200/300/480". */
export interface Phrases {
  readonly decimalMark: string;
  readonly and: string;
  /** Each follows a signed number. */
  readonly stats: Readonly<Record<Stat, string>>;
  /** Each follows a list of effects. */
  readonly aims: Readonly<Record<Aim, string>>;
  readonly moves: Readonly<
    Record<'leap' | 'pull', Readonly<Record<'farthest' | 'weakest', string>>>
  >;
  readonly effects: Readonly<
    Record<
      'magic' | 'strike' | 'heal' | 'mend' | 'shield' | 'mana' | 'stun' | 'stacking',
      (amount: string) => string
    >
  > &
    Readonly<Record<'burn' | 'timed', (amount: string, seconds: string) => string>>;
  readonly moments: Readonly<Record<Moment, (every: number) => string>>;
  readonly reaches: Readonly<Record<'members' | 'team', string>>;
  readonly scopes: Readonly<Record<Scope, string>>;
  readonly rules: Readonly<Record<Rule, (amount: number) => string>>;
  readonly gifts: Readonly<Record<'gold' | 'xp' | 'hp' | 'components', (amount: number) => string>>;
  giftedUnits(count: number, cost: number): string;
  atOnce(gifts: string): string;
  crest(trait: string): string;
  readonly monsters: string;
  readonly log: Readonly<
    Record<
      'bought' | 'sold' | 'merged' | 'won' | 'lost' | 'drawn' | 'placed',
      (name: string, amount: number) => string
    >
  > &
    Readonly<Record<'prize' | 'forged' | 'loot' | 'augment', (name: string) => string>> &
    Readonly<Record<'level' | 'income' | 'ownPlace', (amount: number) => string>>;
}
