import { clsx } from 'clsx';
import { MapPin } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { iconOf, lootSprite } from '@/lib/games/dungeon/client/art/items';
import { bestRemedy, countOf } from '@/lib/games/dungeon/rules/items/bag';
import { activeWeapon, weaponStats } from '@/lib/games/dungeon/rules/items/stats';
import { Pixels } from '../pixels';
import { useNames } from '../use-names';
import { usePlayState } from '../use-play';
import { HudButton } from './hud-button';
import { SkillButton } from './skill-button';

/**
 * The weapon in hand, the other hand, and the best remedy. On a phone held sideways the fight fills
 * the height, so there the belt is a column at the left edge.
 */
export function Belt() {
  const t = useTranslations('dungeon');
  const { nameOf } = useNames();
  const hero = usePlayState((state) => state.hero);
  const isTouch = usePlayState(({ device }) => device === 'touch');
  const weapon = activeWeapon(hero);
  const other = hero.hands[1 - hero.activeHand];
  const remedy = hero.bag[bestRemedy(hero)];
  const magazine = weapon ? weaponStats(weapon, hero).magazine : 0;
  const shots = `${Math.max(0, magazine - (weapon?.fired ?? 0))}/${magazine}`;

  return (
    <div
      className={clsx(
        'absolute bottom-4 flex items-end gap-2 short:bottom-2 tight:bottom-2 max-[23rem]:gap-1',
        isTouch
          ? 'not-short:-translate-x-1/2 left-1/2 short:left-1 short:flex-col-reverse short:gap-1 short:*:w-11 short:*:flex-col short:*:gap-0! short:*:px-0'
          : 'left-4',
      )}
    >
      {weapon && (
        <HudButton
          action="reload"
          label={`${t('actions.reload')}: ${nameOf(weapon)} ${magazine > 0 ? shots : ''}`}
          className="h-14 border-accent/80 px-2 short:h-11 tight:h-11 max-sm:gap-1 max-sm:px-1"
        >
          <Pixels
            sprite={lootSprite(weapon)}
            className="h-9 w-14 short:h-4 short:w-9 max-sm:w-10"
          />
          {magazine > 0 && (
            <span
              className={clsx(
                'min-w-10 font-display text-2xl short:text-lg short:leading-none',
                hero.reloadedAt > 0 && 'text-warn',
              )}
            >
              {shots}
            </span>
          )}
        </HudButton>
      )}
      {other && (
        <HudButton
          action="swap"
          label={`${t('actions.swap')}: ${nameOf(other)}`}
          className="px-1.5"
        >
          <Pixels sprite={lootSprite(other)} className="h-7 w-9" />
        </HudButton>
      )}
      {remedy?.kind === 'supply' && (
        <HudButton
          action="heal"
          label={`${t('actions.heal')}: ${nameOf(remedy)} ×${countOf(hero, remedy.id)}`}
          className="gap-1! px-2"
        >
          <Pixels sprite={lootSprite(remedy)} className="size-6 short:size-5" />
          <span className="font-display text-xl short:text-lg short:leading-none">
            {countOf(hero, remedy.id)}
          </span>
        </HudButton>
      )}
      {!isTouch && <SkillButton className="size-14 short:size-11 tight:size-11" />}
      <BagButtons className={isTouch ? 'short:hidden' : undefined} />
    </div>
  );
}

export function BagButtons({ className }: { className?: string }) {
  const t = useTranslations('dungeon');
  const hasPartner = usePlayState(({ partner }) => partner !== null);
  return (
    <>
      {hasPartner && (
        <HudButton action="ping" label={t('actions.ping')} className={className}>
          <MapPin className="size-5" />
        </HudButton>
      )}
      <HudButton action="bag" label={t('actions.bag')} className={className}>
        <Pixels sprite={iconOf('extension')} className="size-7" />
      </HudButton>
    </>
  );
}
