'use client';

import { useLocale } from 'next-intl';
import { type ComponentType, lazy, Suspense, useEffect } from 'react';
import { ignoreStrayPresses } from '@/components/ui/stray-presses';
import { keepTapsAfterFlicks } from '@/lib/canvas/flicks';
import { useNewsCount } from '@/lib/platform/browser/news';
import { keepOffline } from '@/lib/platform/browser/offline';
import { identify, reloadWhenPlayerChanges, usePlayer } from '@/lib/platform/browser/player';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { reportUncaughtErrors } from '@/lib/platform/browser/report-errors';
import { uploadsFinished } from '@/lib/platform/browser/uploads';
import { useOfflineSaves } from './use-offline-saves';

// A page whose connection has just gone must play on without them.
const Toasts = lazy<ComponentType>(() => import('./toasts').catch(() => ({ default: () => null })));

// Every game waits for this answer, so it travels while the page hydrates.
if (typeof window !== 'undefined') {
  identify();
}

/** Makes whoever opens any page a guest, applies their preferences, and brings them their news. */
export function Visitor() {
  const lessMotion = usePreferences((preferences) => preferences.lessMotion);
  const hasCompany = usePlayer(({ hasFriends, partyId }) => hasFriends || Boolean(partyId));
  const newsCount = useNewsCount();
  const language = useLocale();
  useOfflineSaves();

  useEffect(() => {
    const life = new AbortController();
    reportUncaughtErrors(life.signal);
    reloadWhenPlayerChanges(life.signal);
    keepTapsAfterFlicks(life.signal);
    ignoreStrayPresses(life.signal);
    // What an earlier visit left unsent goes out from whichever page is opened.
    uploadsFinished();
    return () => life.abort();
  }, []);

  useEffect(() => {
    const life = new AbortController();
    keepOffline(language, life.signal);
    return () => life.abort();
  }, [language]);

  useEffect(() => {
    document.documentElement.toggleAttribute('data-less-motion', lessMotion);
  }, [lessMotion]);

  return <Suspense>{(hasCompany || newsCount > 0) && <Toasts />}</Suspense>;
}
