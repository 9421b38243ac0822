import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import {
  type Board,
  isOver,
  otherTag,
  type Tag,
  turnOf,
  winnerOf,
} from '@/lib/games/connect-four/rules/board';
import { positionValue } from '@/lib/games/connect-four/rules/review';
import type { Values } from '@/lib/games/connect-four/rules/values';
import { Disc } from '../disc';

/** An estimate nearer to 0 than this favours nobody. */
const LEVEL_ESTIMATE = 0.15;

interface VerdictProps {
  readonly board: Board;
  readonly values: Values | undefined;
  readonly names: Readonly<Record<Tag, string>>;
}

/** Where the line is too long, the name gives way and the result stays. */
const who = (name: ReactNode) => <span className="truncate">{name}</span>;

/** Who stands better, and whether that is proved. */
export function Verdict({ board, values, names }: VerdictProps) {
  const t = useTranslations('connect-four.analysis.verdict');
  const turn = turnOf(board);
  const winner = winnerOf(board);
  const value = values && positionValue(values);

  function headline(): ReactNode {
    if (isOver(board)) {
      return winner ? t.rich('won', { who, name: names[winner] }) : t('drawn');
    }
    if (!value) {
      return t('searching');
    }
    if (value.outcome === 'unknown') {
      const name = names[value.estimate > 0 ? turn : otherTag(turn)];
      return Math.abs(value.estimate) < LEVEL_ESTIMATE
        ? t('level')
        : t.rich('better', { who, name });
    }
    if (value.outcome === 'draw') {
      return t('draw');
    }
    const name = names[value.outcome === 'win' ? turn : otherTag(turn)];
    return t.rich('wins', { who, name, moves: value.moves ?? 0 });
  }

  return (
    <>
      <Disc tag={winner ?? turn} className="size-11 shrink-0 short:size-9" />
      <div className="min-w-0">
        <p className="title flex whitespace-pre text-2xl leading-none short:text-2xl sm:text-3xl">
          {headline()}
        </p>
        <p className="truncate text-muted text-sm">
          {isOver(board) ? t('over') : t('toMove', { name: names[turn] })}
          {value && ` · ${t(value.outcome === 'unknown' ? 'estimated' : 'proved')}`}
        </p>
      </div>
    </>
  );
}
