import { useTranslations } from 'next-intl';
import type { Game } from '@/lib/games/connect-four/contract';
import { otherTag } from '@/lib/games/connect-four/rules/board';
import { UNTIMED_PLIES } from '@/lib/games/connect-four/rules/clocks';
import { MIN_DRAW_DISCS } from '@/lib/games/connect-four/rules/rated';
import type { Result } from './game-screen';
import { nameOf } from './online-props';

/** The texts for the loser's own page, and for all others. */
const LOSSES = {
  PlayerDisconnected: ['youLeft', 'left'],
  Resigned: ['youResigned', 'resigned'],
  Timeout: ['yourTimeRanOut', 'timeRanOut'],
  NoShow: ['yourNoShow', 'noShow'],
} as const;

/** How an online game ended, in the viewer's words; null while it runs. */
export function useResult(game: Game): Result | null {
  const t = useTranslations('connect-four.result');
  const { ended, you, ply, fieldSize } = game;
  if (!ended) {
    return null;
  }
  const { method } = ended;
  const winner = ended.player?.playerTag ?? null;
  if (method === 'Win' || method === 'Draw') {
    const isAgreed = method === 'Draw' && ply < fieldSize.x * fieldSize.y;
    const agreement =
      game.rated && ply < MIN_DRAW_DISCS
        ? t('agreedEarly', { discs: MIN_DRAW_DISCS })
        : t('agreed');
    return { winner, reason: isAgreed ? agreement : undefined };
  }
  if (!winner && game.inRound && method !== 'Timeout') {
    return { winner, isVoid: true, reason: t('closedInRound') };
  }
  if (!winner) {
    const late = method === 'Timeout' ? 'interrupted' : 'bothLeft';
    const early = method === 'Timeout' ? 'calledOff' : 'notBegun';
    return { winner, isVoid: true, reason: t(ply < UNTIMED_PLIES ? early : late) };
  }
  const loser = otherTag(winner);
  const texts = LOSSES[method === 'Timeout' && ply < UNTIMED_PLIES ? 'NoShow' : method];
  return { winner, reason: t(texts[loser === you ? 0 : 1], { name: nameOf(game, loser) }) };
}
