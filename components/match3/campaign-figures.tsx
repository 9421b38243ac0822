import { Flame } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { DIFFICULTIES, type Difficulty } from '@/lib/games/match3/content/design';
import type { Overview } from '@/lib/games/match3/contract';

export function CampaignFigures({ campaign }: { campaign: Overview[number] }) {
  const t = useTranslations('match3.overview');
  const { levelCount, levelsCompleted, totalStars, totalScore } = campaign;
  const figures = [
    ['levels', `${levelsCompleted}/${levelCount}`],
    ['stars', `${totalStars}/${3 * levelCount}`],
    ['score', useFormatter().number(totalScore)],
  ] as const;
  return (
    <dl className="grid grid-cols-[1fr_1fr_1.3fr] gap-1.5 text-center">
      {figures.map(([figure, text]) => (
        <div key={figure} className="flex flex-col-reverse rounded-xl bg-night-900 px-1 py-1.5">
          <dt className="text-muted text-xs">{t(figure)}</dt>
          <dd className="title text-2xl">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function DifficultyMark({ difficulty }: { difficulty: Difficulty }) {
  const t = useTranslations('match3.difficulties');
  return (
    <span className="inline-flex items-center whitespace-nowrap font-semibold text-cream text-xs">
      {DIFFICULTIES.map((step, index) => (
        <Flame
          key={step}
          className={`size-3.5 ${index <= DIFFICULTIES.indexOf(difficulty) ? 'fill-warn text-warn' : 'text-night-500'}`}
        />
      ))}
      <span className="ml-1">{t(difficulty)}</span>
    </span>
  );
}
