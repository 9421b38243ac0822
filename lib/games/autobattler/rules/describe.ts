import { abs } from '@/lib/engine/math';
import { AUGMENTS, type Augment, type Gift } from '../content/augments';
import { type Ability, atStars } from '../content/creature';
import { ITEMS } from '../content/items';
import { TRAITS, type Trait } from '../content/traits';
import { UNITS } from '../content/units';
import { type Effect, idsOf, type Name, type Perk, STATS, type Step } from '../content/vocabulary';
import { de } from '../content/wording/de';
import { en } from '../content/wording/en';
import type { Phrases } from '../content/wording/phrases';
import type { LogEvent } from './state';

// Every text about an effect is put together here, from the table that the fight reads.

type Language = keyof Name;

const PHRASES = { en, de };
const GIFT_KINDS = ['gold', 'xp', 'hp', 'components'] as const;

/** Amounts that grow are given for each of `stars`, as in "200/300/480". */
export function describeAbility({ steps }: Ability, language: Language, stars = [1, 2, 3]): string {
  const grown = (amount: number) => stars.map((each) => atStars(amount, 'ability', each)).join('/');
  return sentences(steps.map((step) => describeStep(step, PHRASES[language], grown)));
}

export function describePerk({ stats = {}, trigger }: Perk, language: Language): string {
  const words = PHRASES[language];
  const changes = STATS.filter((stat) => stats[stat]).map(
    (stat) => signed(stats[stat] ?? 0) + words.stats[stat],
  );
  const steps = trigger?.steps.map((step) => describeStep(step, words, (amount) => `${amount}`));
  return sentences([
    changes.join(', '),
    trigger && `${words.moments[trigger.moment](trigger.every)}: ${steps?.join('; ')}`,
  ]);
}

export function describeReach({ reach }: Trait, language: Language): string {
  return PHRASES[language].reaches[reach];
}

export function describeAugment(
  { gift, rules = {}, boon, crest }: Augment,
  language: Language,
): string {
  const words = PHRASES[language];
  const changed = idsOf(words.rules).filter((rule) => rules[rule]);
  return sentences([
    crest && words.crest(TRAITS[crest].name[language]),
    ...changed.map((rule) => words.rules[rule](rules[rule] ?? 0)),
    boon &&
      `${words.scopes[boon.scope]}${boon.perk.trigger ? ' –' : ':'} ${describePerk(boon.perk, language).slice(0, -1)}`,
    gift && describeGift(gift, words),
  ]);
}

export interface Naming {
  /** The reader's own. */
  readonly seat: number;
  nameOf(seat: number): string;
}

export function describeLogEvent(logEvent: LogEvent, language: Language, naming: Naming): string {
  const { log, monsters } = PHRASES[language];
  if ('kind' in logEvent) {
    return log[logEvent.type](UNITS[logEvent.kind].name[language], logEvent.amount);
  }
  if ('item' in logEvent) {
    return log[logEvent.type](ITEMS[logEvent.item].name[language]);
  }
  if ('augment' in logEvent) {
    return log.augment(AUGMENTS[logEvent.augment].name[language]);
  }
  if ('seat' in logEvent) {
    const { type, seat, amount } = logEvent;
    return seat === naming.seat
      ? log.ownPlace(amount)
      : log[type](seat === null ? monsters : naming.nameOf(seat), amount);
  }
  return log[logEvent.type](logEvent.amount);
}

function describeGift(gift: Gift, words: Phrases): string {
  const parts = GIFT_KINDS.filter((kind) => gift[kind]).map((kind) =>
    words.gifts[kind](gift[kind] ?? 0),
  );
  const units = gift.units ? [words.giftedUnits(gift.units.count, gift.units.cost)] : [];
  return words.atOnce([...units, ...parts].join(` ${words.and} `));
}

function describeStep(step: Step, words: Phrases, grown: (amount: number) => string): string {
  if ('move' in step) {
    return words.moves[step.move][step.aim];
  }
  const effects = step.effects.map((effect) => describeEffect(effect, words, grown));
  return `${effects.join(` ${words.and} `)} ${words.aims[step.aim]}`;
}

function describeEffect(effect: Effect, words: Phrases, grown: (amount: number) => string): string {
  const { effects } = words;
  const decimal = (value: number) => `${value}`.replace('.', words.decimalMark);
  switch (effect.kind) {
    case 'magic':
    case 'heal':
    case 'shield':
      return effects[effect.kind](grown(effect.amount));
    case 'strike':
    case 'mend':
      return effects[effect.kind](decimal(effect.amount));
    case 'mana':
      return effects.mana(signed(effect.amount));
    case 'stun':
      return effects.stun(decimal(effect.seconds));
    case 'burn':
      return effects.burn(grown(effect.amount), decimal(effect.seconds));
    case 'buff': {
      const change = signed(effect.amount) + words.stats[effect.stat];
      return effect.seconds
        ? effects.timed(change, decimal(effect.seconds))
        : effects.stacking(change);
    }
  }
}

function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${abs(amount)}`;
}

function sentences(parts: readonly (string | undefined)[]): string {
  return parts
    .flatMap((part) => (part ? `${part.charAt(0).toUpperCase()}${part.slice(1)}.` : []))
    .join(' ');
}
