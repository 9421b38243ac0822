import { useTranslations } from 'next-intl';
import { useEffect, useRef } from 'react';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { isHeldOff } from '@/components/ui/stray-presses';
import { emblemOf } from '@/lib/games/dungeon/client/art/emblems';
import { groupOf, type PerkId } from '@/lib/games/dungeon/content/perks';
import { isPerkDue, perksOffered } from '@/lib/games/dungeon/rules/builds';
import { Pixels } from './pixels';
import { usePlay, usePlayState } from './use-play';

/** One of three. Keys 1 to 3 choose too. */
export function PerkPanel() {
  const t = useTranslations('dungeon');
  const play = usePlay();
  const hero = usePlayState((state) => state.hero);
  const depth = usePlayState((state) => state.depth);
  const hasKeys = usePlayState(({ device }) => device === 'mouse');
  const list = useRef<HTMLUListElement>(null);
  const perks = perksOffered({ seed: play.world.run.seed, depth }, hero);
  // The pact's choice opens over the news of its curse.
  const curse = hero.curses.at(-1);

  function choose(perk: PerkId): void {
    play.order({ type: 'choosePerk', perk });
    if (!isPerkDue({ depth }, play.store.getState().hero)) {
      play.open(null);
    }
  }

  useEffect(() => {
    function pressKey({ code, repeat }: KeyboardEvent): void {
      const perk = perks.find((_, index) => code === `Digit${index + 1}`);
      if (perk && !repeat && list.current && !isHeldOff(list.current)) {
        choose(perk);
      }
    }
    addEventListener('keydown', pressKey);
    return () => removeEventListener('keydown', pressKey);
  });

  return (
    // A new sheet for each choice, so that a double click cannot make two.
    <Sheet
      key={hero.perks.length}
      title={t('build.choose')}
      lead={`${t('hud.depth', { depth })} · ${t('build.more', { count: depth + hero.extraPerks - hero.perks.length })}`}
    >
      {curse && (
        <p className="-my-1 flex items-center justify-center gap-2 font-semibold text-bad text-xs leading-tight sm:not-short:text-sm">
          <Pixels sprite={emblemOf(curse)} className="size-5 shrink-0" />
          {t('deeds.cursed', { name: t(`curses.${curse}.name`), text: t(`curses.${curse}.text`) })}
        </p>
      )}
      <ul ref={list} className="grid gap-2 short:grid-cols-3">
        {perks.map((perk, index) => (
          <li key={perk} className="grid">
            <button
              type="button"
              onClick={() => choose(perk)}
              className="group relative flex items-center gap-3 rounded-2xl border-2 border-night-600 bg-night-900 p-2.5 text-left transition-colors hover:border-accent hover:bg-night-700 short:flex-col short:gap-1 short:p-2 short:text-center"
            >
              <span className="grid size-16 shrink-0 place-items-center rounded-xl bg-radial from-night-500 to-night-950 short:size-10 max-sm:size-13">
                <Pixels sprite={emblemOf(perk)} className="size-11 short:size-7 max-sm:size-9" />
              </span>
              <span className="min-w-0 flex-1 text-muted text-sm leading-tight short:text-xs">
                <span className="title block text-3xl text-cream group-hover:text-accent short:text-2xl max-sm:text-2xl">
                  {t(`perks.${perk}.name`)}
                </span>{' '}
                {t(`perks.${perk}.text`)}
              </span>
              <span
                aria-hidden
                className="flex flex-col items-end gap-1.5 self-stretch text-muted text-xs short:hidden max-sm:hidden"
              >
                {t(`build.groups.${groupOf(perk)}`)}
                {hasKeys && (
                  <kbd className="rounded bg-cream px-1.5 font-bold font-sans text-night-950">
                    {index + 1}
                  </kbd>
                )}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Button onClick={() => play.open(null)}>{t('build.later')}</Button>
    </Sheet>
  );
}
