import { clsx } from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import { AUGMENTS } from '@/lib/games/autobattler/content/augments';
import { acrossOf, cellOf } from '@/lib/games/autobattler/rules/combat/hexes';
import { BOARD_SPOTS, COLUMNS, type Hex, hexOf, ROWS } from '@/lib/games/autobattler/rules/spots';
import type { Lineup } from '@/lib/games/autobattler/rules/state';
import { AugmentIcon, Token } from '../art';
import artStyles from '../art.module.css';
import { ActiveTraits } from '../details/active-traits';
import { useUnitLabel } from '../use-unit-label';

/** In hexes' widths. */
const ROW_STEP = 0.8;
const WIDTH = COLUMNS + 0.5;
const HEIGHT = (ROWS - 1) * ROW_STEP + 1;

function boxOf(hex: Hex) {
  return {
    left: `${(acrossOf(cellOf(hex, 0)) / WIDTH) * 100}%`,
    top: `${((hex.y * ROW_STEP) / HEIGHT) * 100}%`,
    width: `${100 / WIDTH}%`,
    height: `${100 / HEIGHT}%`,
  };
}

/** A team as it stood, with the front row on top, and all that it had in words. */
export function FinalBoard({ units, augments }: Lineup) {
  const t = useTranslations('autobattler.review');
  const language = useLocale();
  const labelOf = useUnitLabel();
  return (
    <div className="grid animate-rise gap-2 p-3 text-xs">
      <div
        aria-hidden
        className="relative mx-auto w-full max-w-md"
        style={{ aspectRatio: WIDTH / HEIGHT }}
      >
        {BOARD_SPOTS.map((spot) => (
          <span
            key={spot}
            className={clsx(artStyles.hexagon, 'absolute scale-x-105 scale-y-97 bg-night-600/50')}
            style={boxOf(hexOf(spot))}
          />
        ))}
        {units
          .toSorted((a, b) => a.y - b.y)
          .map((unit) => (
            <span key={`${unit.x}:${unit.y}`} className="absolute" style={boxOf(unit)}>
              <Token look={unit} className="size-full -translate-y-[8%] scale-115" />
            </span>
          ))}
      </div>
      <ActiveTraits units={units} augments={augments} />
      <ul className="flex flex-wrap gap-x-3 gap-y-1 font-semibold">
        {augments.map((id) => (
          <li key={id} className="flex items-center gap-1">
            <AugmentIcon id={id} className="size-6" />
            {AUGMENTS[id].name[language]}
          </li>
        ))}
      </ul>
      <p className="text-muted">{units.map(labelOf).join(' · ') || t('noUnits')}</p>
    </div>
  );
}
