import type { DescribedFormat } from '@/lib/platform/game-data';
import { localSave } from '../local-save';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { type PuzzleProgress, puzzleSave } from '../puzzle-save';
import type { Series } from '../rules/series';

const local: DescribedFormat<Series> = {
  ...localSave,
  describe({ size, names, bot, wins, moves }, language) {
    const pair =
      names.filter(Boolean).join(', ') || { en: 'Two players', de: 'Zu zweit' }[language];
    const discs = { en: `discs ${moves.length}`, de: `Steine ${moves.length}` }[language];
    const players = bot ? { de, en }[language].local[bot].name : pair;
    return [players, `${size.x} × ${size.y}`, wins.join(':'), discs].join(' · ');
  },
};

const puzzles: DescribedFormat<PuzzleProgress> = {
  ...puzzleSave,
  describe: ({ solved }, language) =>
    ({ en: `${solved.length} solved`, de: `${solved.length} gelöst` })[language],
};

export function formatOf(slot: string): DescribedFormat<unknown> | undefined {
  return [local, puzzles].find((format) => format.slot === slot);
}
