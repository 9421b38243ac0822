'use client';

import { clsx } from 'clsx';
import { Bot, User } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Meter } from '@/components/ui/meter';
import { FailureNotice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useNow } from '@/components/ui/use-now';
import { range } from '@/lib/engine/math';
import { addresses } from '@/lib/games/autobattler/addresses';
import { client } from '@/lib/games/autobattler/client/api';
import { SEATS } from '@/lib/games/autobattler/content/figures';
import { PAIRING_MS } from '@/lib/games/autobattler/content/ladder';
import { type Failure, isOutage } from '@/lib/platform/browser/http';
import { SECOND } from '@/lib/platform/time';
import styles from '../table.module.css';

const ASK_EVERY_MS = 2 * SECOND;
const CLOCK_MS = 250;

export function PairingScreen() {
  const t = useTranslations('ladder');
  const { people, startsAt, failure } = useQueue();
  const now = useNow(CLOCK_MS);
  const leftMs = startsAt === null ? PAIRING_MS : Math.min(PAIRING_MS, startsAt - now);
  return (
    <>
      <div className={styles.backdrop} />
      <MenuScreen title={t('queue.title')} backHref={addresses.ladder}>
        <div className="panel grid gap-4 p-5 text-center short:gap-2 short:p-3">
          <div aria-hidden className="mx-auto grid grid-cols-4 gap-3 short:grid-cols-8 short:gap-1">
            {range(SEATS).map((seat) => (
              <span
                key={seat}
                className={clsx(
                  'grid size-12 place-items-center rounded-full border-2 transition-colors short:size-8',
                  seat < people
                    ? 'border-accent bg-accent text-night-950'
                    : 'border-night-500 border-dashed text-muted motion-safe:animate-pulse',
                )}
              >
                {seat < people ? <User /> : <Bot />}
              </span>
            ))}
          </div>
          <p role="status" className="font-semibold">
            {t('queue.people', { people })}
          </p>
          <Meter share={1 - leftMs / PAIRING_MS} />
          <p role="timer" className="text-muted text-sm tabular-nums">
            {leftMs > 0
              ? t('queue.fill', { seconds: Math.ceil(leftMs / SECOND) })
              : t('queue.starting')}
          </p>
        </div>
        <FailureNotice failure={failure} />
        <ButtonLink href={addresses.ladder}>{t('queue.cancel')}</ButtonLink>
      </MenuScreen>
    </>
  );
}

/** Stays in the queue while the page is open, and goes to the game once there is one. */
function useQueue() {
  const router = useRouter();
  const [queue, setQueue] = useState({ people: 1, startsAt: null as number | null });
  const [failure, setFailure] = useState<Failure | null>(null);

  useEffect(() => {
    let isOpen = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let asking = ask();

    async function ask(): Promise<void> {
      const reply = await client.post('/api/autobattler/ladder/queue', { body: {} });
      if (!isOpen) {
        return;
      }
      setFailure(reply.ok ? null : reply);
      if (reply.ok && reply.data.game_id) {
        router.replace(addresses.game(reply.data.game_id));
        return;
      }
      if (reply.ok) {
        setQueue({ people: reply.data.people, startsAt: Date.now() + reply.data.starts_in });
      }
      if (reply.ok || isOutage(reply)) {
        timer = setTimeout(() => {
          asking = ask();
        }, ASK_EVERY_MS);
      }
    }

    // After the request under way, which would otherwise join again.
    async function leave(): Promise<void> {
      await asking;
      const reply = await client.post('/api/autobattler/ladder/queue/leave', { body: {} });
      // Paired at the last moment: the game counts, so the player must not miss it.
      if (reply.ok && reply.data.game_id && location.pathname === addresses.ladder) {
        router.push(addresses.game(reply.data.game_id));
      }
    }

    return () => {
      isOpen = false;
      clearTimeout(timer);
      leave();
    };
  }, [router]);

  return { ...queue, failure };
}
