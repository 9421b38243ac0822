import { useTranslations } from 'next-intl';
import { useKeyName } from '@/components/ui/use-key-name';

const RULES = ['goal', 'merge', 'traits', 'position', 'items', 'gold'] as const;
const KEYS = [
  ['1–5', 'buy'],
  ['D', 'reroll'],
  ['F', 'xp'],
  ['L', 'lock'],
  ['N', 'next'],
  ['W', 'swap'],
  ['E', 'sell'],
  ['B', 'almanac'],
  ['T', 'planner'],
  ['← ↑ ↓ →', 'cursor'],
  ['Enter', 'pick'],
  ['Esc', 'back'],
] as const;

const SUMMARY = 'rounded-lg py-2 font-semibold';

export function Guide() {
  const t = useTranslations('autobattler.guide');
  const nameOf = useKeyName();
  return (
    <div className="text-sm">
      <details>
        <summary className={SUMMARY}>{t('rules')}</summary>
        <ul className="grid list-disc gap-1.5 pb-2 pl-5 text-muted">
          {RULES.map((rule) => (
            <li key={rule}>{t(`rule.${rule}`)}</li>
          ))}
        </ul>
      </details>
      <details>
        <summary className={SUMMARY}>{t('keys')}</summary>
        <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1.5">
          {KEYS.map(([key, action]) => (
            <div key={action} className="contents">
              <dt className="h-fit rounded-md bg-night-600 px-2 text-center font-semibold">
                {key.length === 1 ? nameOf(`Key${key}`) : key}
              </dt>
              <dd className="text-muted">{t(`key.${action}`)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </div>
  );
}
