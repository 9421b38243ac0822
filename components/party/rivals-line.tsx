import { clsx } from 'clsx';
import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useLiveScores, useParty } from './context';
import { RoundClock } from './round-clock';

export function RivalsLine() {
  const t = useTranslations('party.round');
  const { party, me } = useParty();
  useLiveScores();
  if (!party.round) {
    return null;
  }
  const { endsAt, standings } = party.round;
  return (
    <div className="@container flex w-full min-w-0 items-start gap-1.5 text-cream text-xs">
      {endsAt !== null && (
        <span className="rounded-lg bg-night-950/75 px-1.5 py-1 text-sm">
          <RoundClock endsAt={endsAt} />
        </span>
      )}
      <ol
        aria-label={t('standings')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="flex min-w-0 gap-1 overflow-auto rounded-lg [scrollbar-width:none] in-data-roomy:flex-wrap max-lg:max-h-15"
      >
        {standings
          .filter(({ playerId }) => playerId !== me?.id)
          .map(({ seat, name, place, text, share, isDone }) => (
            <li
              key={seat}
              className="relative flex h-7 max-w-full shrink-0 items-center gap-1 overflow-hidden whitespace-nowrap rounded-lg bg-night-950/75 px-1.5"
            >
              <span className={clsx('font-bold', place === 1 ? 'text-accent' : 'text-muted')}>
                {place}
              </span>
              <bdi className="max-w-20 truncate @max-sm:max-w-12 font-bold">
                {name || t('gone')}
              </bdi>
              <span className="tabular-nums">{text}</span>
              {isDone && (
                <Flag role="img" aria-label={t('done')} className="size-3.5 shrink-0 text-good" />
              )}
              {share !== null && (
                <span
                  className="absolute bottom-0 left-0 h-0.5 bg-accent"
                  style={{ width: `${share * 100}%` }}
                />
              )}
            </li>
          ))}
      </ol>
    </div>
  );
}
