'use client';

import { Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { addresses } from '@/lib/games/connect-four/addresses';
import { chartOf } from '@/lib/games/connect-four/client/analysis/chart';
import { nextLook } from '@/lib/games/connect-four/client/analysis/looks';
import { stageOf } from '@/lib/games/connect-four/client/analysis/practice';
import { turningsOf } from '@/lib/games/connect-four/client/analysis/report';
import type { AnalysisSession } from '@/lib/games/connect-four/client/analysis/session';
import {
  type AnalysisState,
  branchPly,
  findingAt,
} from '@/lib/games/connect-four/client/analysis/state';
import {
  boardOf,
  isClassic,
  isOver,
  landingRow,
  type Tag,
} from '@/lib/games/connect-four/rules/board';
import { bestColumns } from '@/lib/games/connect-four/rules/review';
import { BoardCanvas } from '../board-canvas';
import { BoardTable } from '../board-table';
import { CopyLink } from '../copy-link';
import { StudyLayout } from '../study-layout';
import { PracticeControls, PracticeStatus } from './practice';
import { Reports } from './reports';
import { Stepper } from './stepper';
import { Turnings } from './turnings';
import { useValueText, ValueBadge } from './value-badge';
import { ValueGraph } from './value-graph';
import { Verdict } from './verdict';

/** Safari allows only so many changes of the address, and a held key steps quickly. */
const ADDRESS_DELAY_MS = 300;

/** What the address says of where the players' names come from. */
export type Source = Pick<Parameters<typeof addresses.analysisOf>[0], 'gameId' | 'names'>;

interface AnalysisBoardProps {
  readonly session: AnalysisSession;
  readonly source: Source;
  readonly names: Readonly<Record<Tag, string>>;
  /** Notices. */
  readonly children: ReactNode;
}

export function AnalysisBoard({ session, source, names, children }: AnalysisBoardProps) {
  const t = useTranslations('connect-four.analysis');
  const valueText = useValueText();
  const state = useStore(session.store);
  const { size, game, line, ply, practice, hasFailed } = state;
  const board = useMemo(() => boardOf(size, line.slice(0, ply)), [size, line, ply]);
  const values = findingAt(state, ply)?.values;
  const best = bestColumns(values ?? []);

  // Moves on an empty board are no side line, since there is no game to go back to.
  const moves = game.length > 0 ? game : line;
  const address = addresses.analysisOf({ size, moves, line, ply, ...source });
  // The tries of a practice are no side line, and a reload would give the answer away.
  const isPractising = Boolean(practice);
  useEffect(() => {
    if (isPractising) {
      return;
    }
    const timer = setTimeout(() => history.replaceState(null, '', address), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [address, isPractising]);

  const marks = values?.map(
    (value, column) =>
      value && {
        text: valueText(value),
        picture: <ValueBadge value={value} isBest={best.includes(column)} />,
      },
  );

  return (
    <StudyLayout
      title={t('title')}
      backHref={source.gameId ? addresses.game(source.gameId) : addresses.menu}
      // Without the game or its names, which may be private.
      badge={<CopyLink path={addresses.analysisOf({ size, moves: line, ply })} label={t('copy')} />}
      size={size}
      status={
        practice ? (
          <PracticeStatus state={state} practice={practice} />
        ) : (
          <Verdict board={board} values={values} names={names} />
        )
      }
      board={
        <>
          <BoardCanvas
            board={board}
            canPlay={practice ? stageOf(state, practice) === 'asking' : !isOver(board)}
            viewer={null}
            leavesStepKeys
            marks={practice ? undefined : marks}
            onDrop={(column) => landingRow(board, column) >= 0 && session.play(column)}
          />
          <BoardTable board={board} names={names} />
        </>
      }
    >
      {practice ? (
        <PracticeControls state={state} practice={practice} session={session} />
      ) : (
        <Stepper session={session} ply={ply} plies={line.length} />
      )}
      {children}
      {hasFailed && <Notice tone="offline">{t('failed')}</Notice>}
      {!practice && <Findings state={state} session={session} names={names} />}
    </StudyLayout>
  );
}

const linkTo = (href: string) => (text: ReactNode) => (
  <a href={href} target="_blank" rel="noreferrer" className="underline">
    {text}
  </a>
);

const BOOK_CREDIT = {
  source: linkTo('https://doi.org/10.24432/C59P43'),
  licence: linkTo('https://creativecommons.org/licenses/by/4.0/'),
};

function Findings(props: Pick<AnalysisBoardProps, 'session' | 'names'> & { state: AnalysisState }) {
  const { state, session, names } = props;
  const t = useTranslations('connect-four.analysis');
  const { size, game, line, ply } = state;
  const turnings = turningsOf(state);
  const goTo = (ply: number) => session.goTo(ply);

  return (
    <>
      {game.length > 0 && branchPly(state) >= 0 && (
        <Button onClick={() => session.backToGame()}>
          <Undo2 />
          {t('backToGame')}
        </Button>
      )}
      <ValueGraph
        points={chartOf(state)}
        turnings={turnings}
        plies={line.length}
        ply={ply}
        onPick={goTo}
      />
      {game.length > 1 && (
        <Reports state={state} names={names} onPractise={(tag) => session.practise(tag)} />
      )}
      {line.length > 0 && (
        <Turnings
          turnings={turnings}
          names={names}
          ply={ply}
          isSearching={nextLook(state) !== undefined}
          onPick={goTo}
        />
      )}
      <p className="text-muted text-xs">
        {t('help')} {isClassic(size) ? t.rich('credit', BOOK_CREDIT) : t('helpEstimates')}
      </p>
    </>
  );
}
