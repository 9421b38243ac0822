import { Lock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Choice } from '@/components/ui/fields';
import { emblemOf } from '@/lib/games/dungeon/client/art/emblems';
import { portraitOf } from '@/lib/games/dungeon/client/art/heroes';
import { CLASS_IDS, CLASSES, type ClassId } from '@/lib/games/dungeon/content/classes';
import { isUnlocked } from '@/lib/games/dungeon/rules/builds';
import { NewsList } from './hud/guidance';
import { Pixels, Souls } from './pixels';
import { usePlay, usePlayState } from './use-play';

/** In the camp: changing to another hero, and unlocking one. */
export function HeroesPanel() {
  const t = useTranslations('dungeon');
  const play = usePlay();
  const hero = usePlayState((state) => state.hero);
  const met = usePlayState(({ focus }) => focus?.thing);
  const [classId, setClassId] = useState(met?.type === 'meet' ? met.classId : hero.classId);
  const { price, restSeconds } = CLASSES[classId];
  const isOwned = isUnlocked(hero.profile, classId);

  // The dialog would focus the first hero, and not the one who was spoken to.
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector<HTMLElement>(':checked')?.focus(), []);

  const options = CLASS_IDS.map((value) => ({
    value,
    label: (
      <>
        <Pixels sprite={portraitOf(value, play.seat.heroIndex)} className="mb-1 h-15 short:h-10" />
        <span className="text-xs sm:text-sm">{t(`classes.${value}.name`)}</span>
        {!isUnlocked(hero.profile, value) && (
          <Lock
            role="img"
            aria-label={t('build.locked')}
            className="pointer-events-none absolute top-1 right-1 size-3.5"
          />
        )}
      </>
    ),
  }));

  function take(): void {
    if (classId === hero.classId || play.order({ type: isOwned ? 'become' : 'unlock', classId })) {
      play.open(null);
    }
  }

  return (
    <Dialog isWide title={t('build.heroes')} onClose={() => play.open(null)}>
      <div ref={body} className="grid gap-4 short:gap-2 tight:gap-2 [&_legend]:sr-only">
        <Choice<ClassId>
          label={t('build.heroes')}
          value={classId}
          options={options}
          onChange={setClassId}
        />
        <div className="grid min-h-28 items-center gap-2 rounded-2xl bg-night-900 p-3 text-muted text-sm leading-tight short:min-h-0 short:p-2 short:text-xs sm:grid-cols-[2fr_3fr]">
          <p>{t(`classes.${classId}.text`)}</p>
          <p className="flex items-center gap-3">
            <Pixels sprite={emblemOf(classId)} zoom={3} />
            <span>
              <b className="block text-cream">
                {t(`skills.${classId}.name`)}, {t('build.rest', { seconds: restSeconds })}
              </b>
              {t(`skills.${classId}.text`)}
            </span>
          </p>
        </div>
        <NewsList most={1} className="empty:hidden" />
        <div className="flex items-center gap-4">
          <Souls count={hero.profile.souls} className="text-3xl" />
          <Button
            look={isOwned || hero.profile.souls >= price ? 'primary' : 'secondary'}
            onClick={take}
            className="flex-1"
          >
            {isOwned
              ? t('build.become', { name: t(`classes.${classId}.name`) })
              : t('build.unlock')}
            {!isOwned && <Souls count={price} className="text-2xl" />}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
