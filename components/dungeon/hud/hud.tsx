import { clsx } from 'clsx';
import { Hand, Pause, Wind } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { use } from 'react';
import { useRoundParts } from '@/components/party/in-round';
import { TouchStick } from '@/components/ui/touch-stick';
import { isPitchedBattle } from '@/lib/games/dungeon/client/play-state';
import { TeamContext, usePlay, usePlayState } from '../use-play';
import { BagButtons, Belt } from './belt';
import { Arrival, FocusLabel, Hint, NewsList, useThingText } from './guidance';
import { HudButton } from './hud-button';
import { Minimap } from './minimap';
import { SkillButton } from './skill-button';
import { FightStatus, LOW_HEALTH, Vitals } from './vitals';

export function Hud() {
  const t = useTranslations('dungeon');
  const isTouch = usePlayState(({ device }) => device === 'touch');
  const depth = usePlayState((state) => state.depth);
  const isShutIn = usePlayState(isPitchedBattle);
  const team = use(TeamContext);
  const round = useRoundParts();
  const isLow = usePlayState(({ hero }) => hero.health <= LOW_HEALTH);

  return (
    <div
      className={clsx(
        'pointer-events-none absolute inset-0',
        isLow && 'shadow-[inset_0_0_3rem_#c0142890]',
      )}
    >
      <FocusLabel />
      <Arrival />
      {/* --stick-rise: how far above the lower edge a stick must rest to clear the belt. */}
      <div className="group/hud safe-area [--stick-rise:8.5rem] tight:[--stick-rise:7.25rem]">
        {isTouch && <TouchControls />}
        <div className="absolute inset-x-0 top-0 grid grid-cols-[auto_1fr_auto] items-start gap-2 p-3 short:p-2 max-[23rem]:gap-x-0 max-[23rem]:p-2">
          {round && (
            <div className="-my-1 pointer-events-auto col-span-3 sm:hidden">{round.rivals}</div>
          )}
          <Vitals>{team?.plate}</Vitals>
          <div className="flex flex-col items-center gap-2 max-sm:order-1 max-sm:col-span-3">
            {round && (
              <div className="pointer-events-auto w-full max-sm:hidden">{round.rivals}</div>
            )}
            <FightStatus />
            <Hint />
            {team?.notices}
          </div>
          <div className="col-start-3 flex items-start gap-2">
            <div className="flex flex-col gap-2 sm:flex-row-reverse">
              <HudButton action="pause" label={t('actions.pause')}>
                <Pause className="size-5 fill-current" />
              </HudButton>
              {round?.button}
            </div>
            <HudButton
              action="map"
              label={`${t('actions.map')}: ${t('hud.depth', { depth })}`}
              className="flex-col gap-0! px-1.5 py-0.5"
            >
              <span className="font-display text-xl leading-6">{t('hud.depth', { depth })}</span>
              {depth > 0 && (
                <Minimap
                  className={clsx('w-[9.625rem] short:w-24 max-sm:w-24', isShutIn && 'hidden')}
                />
              )}
            </HudButton>
          </div>
        </div>
        <NewsList
          most={4}
          className="absolute top-[38%] left-3 items-start short:top-[46%] short:left-14 max-w-72 max-sm:top-[58%]"
        />
        <Belt />
      </div>
    </div>
  );
}

function TouchControls() {
  const t = useTranslations('dungeon');
  const { controls } = usePlay();
  const focus = usePlayState((state) => state.focus);
  const textOf = useThingText();
  const area =
    'pointer-events-auto absolute bottom-0 h-[42%] short:h-[70%] short:w-[32%] w-1/2 not-short:[--stick-top:min(60%,100%_-_var(--stick-rise))]';
  return (
    <>
      <TouchStick
        name="move"
        className={`${area} left-0`}
        onTilt={(tilt) => {
          controls.moveStick = tilt;
        }}
      />
      <TouchStick
        name="aim"
        className={`${area} right-0`}
        onTilt={(tilt) => {
          controls.aimStick = tilt;
        }}
      />
      <div className="absolute right-1 bottom-2 flex flex-col gap-1 not-short:hidden">
        <BagButtons />
      </div>
      <div className="absolute right-3 short:right-2 bottom-[max(27%,var(--stick-rise)_+_3.75rem)] short:bottom-[46%] flex items-end gap-3 group-has-data-banner/hud:invisible short:gap-2">
        {focus?.isInReach && (
          <HudButton
            action="interact"
            label={`${t('actions.interact')}: ${textOf(focus.thing)}`}
            className="size-15 rounded-full! border-accent! text-accent"
          >
            <Hand className="size-7" />
          </HudButton>
        )}
        <SkillButton className="size-13 rounded-full!" />
        <HudButton action="roll" label={t('actions.roll')} className="size-15 rounded-full!">
          <Wind className="size-7" />
        </HudButton>
      </div>
    </>
  );
}
