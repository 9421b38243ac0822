import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { lootSprite } from '@/lib/games/dungeon/client/art/items';
import { differenceOf, type Find } from '@/lib/games/dungeon/client/finds';
import { Bonuses } from '../bonuses';
import { Pixels } from '../pixels';
import { colourOf, useNames } from '../use-names';
import { HudButton, PLATE } from './hud-button';

/** How a find differs from what is held, and the button that puts it to use. */
export function FindCard({ find }: { find: Find }) {
  const t = useTranslations('dungeon.find');
  const format = useFormatter();
  const { nameOf } = useNames();
  const { loot, held } = find;
  const { figures, bonuses } = differenceOf(find);
  const act = t('act', { kind: loot.kind });
  return (
    <section
      aria-label={nameOf(loot)}
      className={clsx(
        PLATE,
        'flex max-w-md animate-rise items-center gap-2.5 bg-night-950/90 p-2 text-xs leading-tight group-has-data-banner/hud:invisible short:p-1.5',
      )}
    >
      <Pixels sprite={lootSprite(loot)} className="h-9 w-12 tight:hidden" />
      <div className="min-w-0">
        <p className="text-muted">
          <b className="mr-1.5 text-sm" style={{ color: colourOf(loot) }}>
            {nameOf(loot)}
          </b>
          {held && t(loot.kind === 'part' ? 'on' : 'against', { item: nameOf(held) })}
        </p>
        <div className="flex flex-wrap gap-x-2.5">
          {figures.map(({ figure, change }) => (
            <p key={figure} className={change > 0 ? 'text-good' : 'text-bad'}>
              {change > 0 ? '▲' : '▼'}{' '}
              <b>
                {change > 0 ? '+' : '−'}
                {format.number(Math.abs(change))}
              </b>{' '}
              {t(figure)}
            </p>
          ))}
          <Bonuses bonuses={bonuses} className="contents" />
          {figures.length + bonuses.length === 0 && <p className="text-muted">{t('same')}</p>}
        </div>
      </div>
      <HudButton
        action="fit"
        label={act}
        className="max-w-24 shrink-0 border-accent! px-2.5 font-bold text-accent text-sm leading-tight"
      >
        {act}
      </HudButton>
    </section>
  );
}
