import { useTranslations } from 'next-intl';
import type { Statistics } from '@/lib/games/connect-four/contract';
import { RatingText } from '../rating-text';

const SHARES = [
  ['won', 'bg-good'],
  ['drawn', 'bg-night-500'],
  ['lost', 'bg-bad'],
] as const;

export function StatisticsPanel({ statistics }: { statistics: Statistics }) {
  const t = useTranslations('connect-four');
  const { rating, ratingHistory, averageDiscs } = statistics;
  return (
    <div className="panel grid gap-5 p-5 sm:grid-cols-2 sm:gap-8">
      <section className="flex flex-col gap-1">
        <h2 className="font-semibold text-muted text-sm">{t('rating.title')}</h2>
        <p className="title text-6xl text-accent">
          <RatingText {...rating} />
        </p>
        <p className="text-muted text-sm">
          {t(rating.isProvisional ? 'rating.provisionalText' : 'rating.establishedText', {
            games: rating.games,
          })}
        </p>
        {ratingHistory.length > 1 && <RatingCurve ratings={ratingHistory} />}
      </section>
      <dl className="flex flex-col justify-center gap-3 text-sm">
        {(['total', 'movingFirst', 'movingSecond'] as const).map((name) => (
          <RecordBar key={name} label={t(`archive.${name}`)} record={statistics[name]} />
        ))}
        {averageDiscs !== null && (
          <div className="flex justify-between gap-3">
            <dt className="font-semibold">{t('archive.length')}</dt>
            <dd className="text-muted">{t('archive.discs', { discs: averageDiscs })}</dd>
          </div>
        )}
      </dl>
    </div>
  );
}

function RecordBar({ label, record }: { label: string; record: Statistics['total'] }) {
  const t = useTranslations('connect-four.archive');
  return (
    <div className="flex flex-wrap justify-between gap-x-3 gap-y-1">
      <dt className="font-semibold">{label}</dt>
      <dd className="text-muted">{t('record', record)}</dd>
      <dd aria-hidden className="flex h-2 w-full overflow-hidden rounded-full bg-night-950">
        {SHARES.map(([outcome, colour]) => (
          <span key={outcome} className={colour} style={{ flexGrow: record[outcome] }} />
        ))}
      </dd>
    </div>
  );
}

function RatingCurve({ ratings }: { ratings: readonly number[] }) {
  const t = useTranslations('connect-four.rating');
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => `${index},${highest - rating}`).join(' ');

  return (
    <div
      role="img"
      aria-label={t('curve', { lowest: String(lowest), highest: String(highest) })}
      className="mt-2 flex h-20 gap-2"
    >
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${ratings.length - 1} ${Math.max(1, highest - lowest)}`}
        preserveAspectRatio="none"
        className="min-w-0 flex-1 overflow-visible border-night-700 border-y"
      >
        <polyline
          points={points}
          vectorEffect="non-scaling-stroke"
          strokeLinejoin="round"
          className="fill-none stroke-2 stroke-accent"
        />
      </svg>
      <span className="-my-2 flex flex-col justify-between text-muted text-xs tabular-nums">
        <span>{highest}</span>
        <span>{lowest}</span>
      </span>
    </div>
  );
}
