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

/** The weapon in hand, the other hand, and the best remedy. */
export function Belt({ className }: { className: string }) {
  const t = useTranslations('dungeon');
  const { nameOf } = useNames();
  const hero = usePlayState((state) => state.hero);
  const hasPartner = usePlayState(({ partner }) => partner !== null);
  const weapon = activeWeapon(hero);
  const other = hero.hands[1 - hero.activeHand];
  const remedy = hero.bag[bestRemedy(hero)];
  const magazine = weapon ? weaponStats(weapon).magazine : 0;
  const shots = `${Math.max(0, magazine - (weapon?.fired ?? 0))}/${magazine}`;

  return (
    <div className={clsx('flex items-end gap-2 max-[23rem]:gap-1', className)}>
      {weapon && (
        <HudButton
          action="reload"
          label={`${t('actions.reload')}: ${nameOf(weapon)} ${magazine > 0 ? shots : ''}`}
          className="h-14 border-accent/80 px-2 short:h-11 tight:h-11 max-sm:gap-1 max-sm:px-1"
        >
          <Pixels sprite={lootSprite(weapon)} className="h-9 w-14 short:h-7 max-sm:w-10" />
          {magazine > 0 && (
            <span
              className={clsx('min-w-10 font-display text-2xl', hero.reloadedAt > 0 && 'text-warn')}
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
          <Pixels sprite={lootSprite(remedy)} className="size-6" />
          <span className="font-display text-xl">{countOf(hero, remedy.id)}</span>
        </HudButton>
      )}
      {hasPartner && (
        <HudButton action="ping" label={t('actions.ping')}>
          <MapPin className="size-5" />
        </HudButton>
      )}
      <HudButton action="bag" label={t('actions.bag')}>
        <Pixels sprite={iconOf('extension')} className="size-7" />
      </HudButton>
    </div>
  );
}
