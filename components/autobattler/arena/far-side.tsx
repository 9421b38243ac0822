'use client';

import { Eye } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { centreOfCell, STAGE } from '@/lib/games/autobattler/client/layout';
import { AUGMENTS, type AugmentId } from '@/lib/games/autobattler/content/augments';
import { waveLineup } from '@/lib/games/autobattler/rules/battles';
import { waveOf } from '@/lib/games/autobattler/rules/calendar';
import { cellOf } from '@/lib/games/autobattler/rules/combat/hexes';
import { boardLimit } from '@/lib/games/autobattler/rules/economy';
import { isOnBoard } from '@/lib/games/autobattler/rules/spots';
import type { Fielded } from '@/lib/games/autobattler/rules/state';
import { AugmentIcon, Token } from '../art';
import { useAttention, useExplained, useGame } from '../context';
import { useUnitLabel } from '../use-unit-label';
import styles from './arena.module.css';
import { boxAt } from './position';

/** On the rim between board and bench, in hexes' widths. */
const HEADCOUNT_Y = 7.02;

/** The opponent's half while planning: a scouted board, or the monsters that are waiting. */
export function FarSide() {
  const t = useTranslations('autobattler.arena');
  const { round, opponents } = useGame(({ state }) => state);
  const seat = useAttention(({ scouted }) => scouted);
  const scouted = opponents.find((opponent) => opponent.seat === seat && !opponent.placement);
  const wave = waveOf(round);

  return (
    <>
      <Headcount />
      {scouted && (
        <section key={scouted.seat} aria-label={t('scouting', { name: scouted.name })}>
          <div className={styles.plaque}>
            <Eye className="size-[1.1em]" />
            {t('scouted', { name: scouted.name, level: scouted.level })}
            {scouted.augments.map((id) => (
              <ScoutedAugment key={id} id={id} />
            ))}
          </div>
          <Enemies units={scouted.board} />
        </section>
      )}
      {!scouted && wave && (
        <section aria-label={t('monsters')}>
          <Enemies units={waveLineup(wave).units} />
        </section>
      )}
    </>
  );
}

function Headcount() {
  const t = useTranslations('autobattler.arena');
  const holding = useGame((game) => game.holding);
  const [count, limit] = [holding.units.filter(isOnBoard).length, boardLimit(holding)];
  return (
    <p
      className={styles.headcount}
      data-short={count < limit}
      style={{ top: `${(100 * HEADCOUNT_Y) / STAGE.height}%` }}
    >
      {t('headcount', { count, limit })}
    </p>
  );
}

function Enemies({ units }: { units: readonly Fielded[] }) {
  return units.map((unit) => <Enemy key={cellOf(unit, 1)} unit={unit} />);
}

function Enemy({ unit }: { unit: Fielded }) {
  const labelOf = useUnitLabel();
  return (
    <button
      type="button"
      aria-label={labelOf(unit)}
      {...useExplained({ type: 'creature', look: unit })}
      className={styles.spot}
      style={boxAt(centreOfCell(cellOf(unit, 1)))}
    >
      <Token look={unit} className={styles.token} />
    </button>
  );
}

function ScoutedAugment({ id }: { id: AugmentId }) {
  const language = useLocale();
  return (
    <button
      type="button"
      aria-label={AUGMENTS[id].name[language]}
      {...useExplained({ type: 'augment', id })}
      className="-m-1 p-1 tight:-my-1.5 tight:p-1.5"
    >
      <AugmentIcon id={id} className="size-6 tight:size-5" />
    </button>
  );
}
