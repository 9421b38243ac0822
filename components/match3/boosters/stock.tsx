import { useTranslations } from 'next-intl';
import type { Theme } from '@/lib/games/match3/content/design';
import type { Booster, Stock } from '@/lib/games/match3/rules/boosters';
import { EmblemPicture } from '../painting';

interface PictureProps {
  readonly booster: Booster;
  readonly skin: Theme;
  readonly className: string;
}

export function BoosterPicture({ booster, ...rest }: PictureProps) {
  return <EmblemPicture emblem={booster === 'moves' ? 'extraMoves' : booster} {...rest} />;
}

/** These boosters, each with what it does and how many there are. */
export function StockList({
  boosters,
  stock,
  skin,
}: {
  boosters: readonly Booster[];
  stock: Stock;
  skin: Theme;
}) {
  const t = useTranslations('match3.boosters');
  return (
    <ul className="grid gap-1.5">
      {boosters.map((booster) => (
        <li
          key={booster}
          className="flex items-center gap-3 rounded-2xl bg-night-900 py-1.5 pr-3 pl-2"
        >
          <BoosterPicture booster={booster} skin={skin} className="size-11 tight:size-8" />
          <span className="flex-1 leading-tight">
            <span className="block font-bold">{t(`${booster}.name`)}</span>{' '}
            <span className="block text-muted text-xs">{t(`${booster}.text`)}</span>
          </span>{' '}
          <span className="title text-3xl text-warn">×{stock[booster]}</span>
        </li>
      ))}
    </ul>
  );
}
