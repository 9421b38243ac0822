'use client';

import { useTranslations } from 'next-intl';
import { Choice, Switch } from '@/components/ui/fields';
import { timeControlText } from '@/lib/games/connect-four/client/online/clock-face';
import type { NewGame } from '@/lib/games/connect-four/contract';
import { CLASSIC_SIZE, isClassic } from '@/lib/games/connect-four/rules/board';
import { POOL_NAMES, POOLS } from '@/lib/games/connect-four/rules/terms';

export type Wish = Omit<NewGame, 'playerName'>;

/** Choosing a rated game brings the board and clock that it needs; changing those ends it. */
export function withChange(wish: Wish, change: Partial<Wish>): Wish {
  const next = { ...wish, ...change };
  if (change.rated) {
    return { ...next, fieldSize: CLASSIC_SIZE, timeControl: next.timeControl ?? POOLS.rapid };
  }
  return next.timeControl && isClassic(next.fieldSize) ? next : { ...next, rated: false };
}

export function TermsPicker({
  wish,
  onChange,
}: {
  wish: Wish;
  onChange(change: Partial<Wish>): void;
}) {
  const t = useTranslations('connect-four');
  const pools = POOL_NAMES.map((pool) => {
    return { value: pool, label: t(`pairing.${pool}`), detail: timeControlText(POOLS[pool]) };
  });
  return (
    <div className="flex flex-col gap-1 [&>fieldset]:mb-2 short:[&>fieldset]:mb-0">
      <Choice
        label={t('create.clock')}
        value={POOL_NAMES.find((pool) => POOLS[pool] === wish.timeControl) ?? 'none'}
        options={[{ value: 'none' as const, label: t('create.noClock') }, ...pools]}
        onChange={(pool) => onChange({ timeControl: pool === 'none' ? null : POOLS[pool] })}
      />
      <Switch
        label={t('create.rated')}
        value={wish.rated}
        onChange={(rated) => onChange({ rated })}
      />
      <Switch
        label={t('create.public')}
        value={wish.public}
        onChange={(isPublic) => onChange({ public: isPublic })}
      />
    </div>
  );
}
