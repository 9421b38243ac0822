import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { emblemOf } from '@/lib/games/dungeon/client/art/emblems';
import { restTicksOf } from '@/lib/games/dungeon/rules/fight/skills';
import { TICKS_PER_SECOND } from '@/lib/games/dungeon/rules/time';
import { Pixels } from '../pixels';
import { usePlayState } from '../use-play';
import { HudButton } from './hud-button';

/** A shade sweeps off it while the skill recovers. */
export function SkillButton({ className }: { className: string }) {
  const t = useTranslations('dungeon');
  const hero = usePlayState((state) => state.hero);
  const wait = usePlayState(({ tick }) => Math.max(0, hero.skillAt - tick));
  const seconds = Math.ceil(wait / TICKS_PER_SECOND);
  const name = `${t('actions.skill')}: ${t(`skills.${hero.classId}.name`)}`;
  return (
    <HudButton
      action="skill"
      label={wait > 0 ? `${name}, ${t('hud.skillWait', { seconds })}` : name}
      className={clsx(className, wait === 0 && 'border-warn! shadow-[0_0_0.75rem_#ffd24f70]')}
    >
      <Pixels sprite={emblemOf(hero.classId)} zoom={3} />
      {wait > 0 && (
        <span
          className="title absolute inset-0 grid place-items-center rounded-[inherit] text-2xl"
          style={{
            background: `conic-gradient(#0b0d1c70 ${1 - wait / restTicksOf(hero)}turn, #0b0d1ce0 0)`,
          }}
        >
          {seconds}
        </span>
      )}
    </HudButton>
  );
}
