import { useTranslations } from 'next-intl';
import { GOLD_PER_INTEREST, STREAK_GOLD } from '@/lib/games/autobattler/content/figures';
import { incomeOf } from '@/lib/games/autobattler/rules/economy';
import { Price } from '../art';
import { useGame } from '../context';
import { Heading } from './heading';

export function useIncome() {
  const holding = useGame((game) => game.holding);
  const { streak, round } = useGame(({ state }) => state);
  return incomeOf(holding, streak, round + 1);
}

export function IncomeDetails() {
  const t = useTranslations('autobattler.income');
  const income = useIncome();
  const values = { gold: GOLD_PER_INTEREST, rounds: STREAK_GOLD.findIndex((gold) => gold > 0) };
  return (
    <>
      <Heading title={t('title')} />
      <dl className="grid grid-cols-[1fr_auto] gap-x-3 gap-y-1">
        {(['base', 'interest', 'streak', 'total'] as const).map((part) => (
          <div key={part} className="contents">
            <dt className={part === 'total' ? 'font-bold' : 'text-muted'}>{t(part, values)}</dt>
            <dd>
              <Price gold={income[part]} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
