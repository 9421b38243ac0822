import { Bomb, Dices, Droplet, Footprints, Moon, Wine, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { dailyFrames } from '@/lib/games/dungeon/client/art/heroes';
import { lootSprite } from '@/lib/games/dungeon/client/art/items';
import { cycle } from '@/lib/games/dungeon/client/view/scene';
import { KITS, SKILLS_OF_HEROES } from '@/lib/games/dungeon/content/daily';
import type { DailySetup } from '@/lib/games/dungeon/rules/daily/setup';
import { bareWeapon } from '@/lib/games/dungeon/rules/items/loot';
import { Pixels } from '../pixels';

export const TWIST_ICONS = {
  glass: Wine,
  darkness: Moon,
  volatile: Bomb,
  thirst: Droplet,
  roulette: Dices,
  hunted: Footprints,
  frenzy: Zap,
};

/** The day's twist, hero and kit. */
export function Briefing({ setup: { twist, hero, kit } }: { setup: DailySetup }) {
  const t = useTranslations('dungeon');
  const { weapons, potion } = KITS[kit];
  const Icon = TWIST_ICONS[twist];
  return (
    <ul className="grid content-start gap-2 rounded-2xl bg-night-900 p-3 short:gap-1.5 short:p-2.5">
      <Fact
        picture={<Icon className="size-7 text-accent" />}
        name={`${t('daily.twist')}: ${t(`daily.twists.${twist}.name`)}`}
        text={t(`daily.twists.${twist}.text`)}
      />
      <Fact
        picture={<Pixels sprite={cycle(dailyFrames(hero).idle, 0)} zoom={2} />}
        name={t(`daily.heroes.${hero}.name`)}
        text={`${t(`daily.heroes.${hero}.text`)} ${t('actions.skill')}: ${t(`skills.${SKILLS_OF_HEROES[hero]}.name`)}.`}
      />
      <Fact
        picture={<Pixels sprite={lootSprite(bareWeapon(weapons[0], 0))} className="h-6 w-9" />}
        name={t('daily.kit')}
        text={[...weapons, potion].map((id) => t(`items.${id}`)).join(', ')}
      />
    </ul>
  );
}

function Fact({ picture, name, text }: { picture: ReactNode; name: string; text: string }) {
  return (
    <li className="flex items-center gap-3">
      <span className="grid w-9 shrink-0 place-items-center">{picture}</span>
      <p className="text-muted text-sm leading-tight short:text-xs">
        <b className="block text-cream text-sm">{name}</b>
        {text}
      </p>
    </li>
  );
}
