'use client';

import { Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { addresses } from '@/lib/games/match3/addresses';
import type { Theme } from '@/lib/games/match3/content/design';
import { counterOf, type Objective } from '@/lib/games/match3/rules/objectives';
import { ChallengeButton } from './challenge-button';
import type { Stop } from './level-path';
import { LimitText } from './limit-text';
import { CounterPicture, Terms } from './objectives';
import { Stars } from './stars';

interface Props {
  readonly campaignId: number;
  readonly stop: Stop;
  readonly skin: Theme;
  /** The player came to challenge a friend. */
  readonly isRace: boolean;
  onClose(): void;
}

export function LevelDialog({
  campaignId,
  stop: { level, number, best, isOpen },
  skin,
  isRace,
  onClose,
}: Props) {
  const t = useTranslations('match3.map');
  return (
    <Dialog title={t('level', { number, name: level.name })} onClose={onClose}>
      {best && (
        <div className="flex items-center gap-4 text-muted text-sm">
          <Stars count={best.stars} className="text-3xl" />
          <p>
            {best.stars > 0 && (
              <span className="block font-semibold text-cream">
                {best.bestScore > 0
                  ? t('best', { score: best.bestScore })
                  : t(best.scoreRemovedAt ? 'bestRemoved' : 'boostedOnly')}
              </span>
            )}{' '}
            {best.fewestMoves !== null && (
              <span className="block font-semibold text-cream">
                {t('fewestMoves', { count: best.fewestMoves })}
              </span>
            )}{' '}
            {t('attempts', { count: best.attempts })}
          </p>
        </div>
      )}
      <LimitText level={level} isPeak={level.role === 'peak'} />
      <ul className="grid gap-1.5 font-medium text-sm">
        {level.objectives.map(({ description, ...objective }) => (
          <li key={description} className="flex items-center gap-2.5">
            <CounterPicture
              counter={counterOf(objective as Objective)}
              skin={skin}
              className="size-8"
            />
            <span>
              {description} {objective.formula && <Terms formula={objective.formula} skin={skin} />}
            </span>
          </li>
        ))}
      </ul>
      {isOpen ? (
        <div className="grid gap-3">
          <ButtonLink
            look={isRace ? 'quiet' : 'primary'}
            href={addresses.level(campaignId, level.id)}
          >
            <Play className="fill-current" />
            {t('play')}
          </ButtonLink>
          <ChallengeButton
            source={{ campaignId, levelId: level.id }}
            label={t('race')}
            look={isRace ? 'primary' : 'quiet'}
          />
        </div>
      ) : (
        <Notice tone="info">{t('lockedText')}</Notice>
      )}
    </Dialog>
  );
}
