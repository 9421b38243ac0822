'use client';

import { useEffect } from 'react';
import { identify, reloadWhenPlayerChanges } from '@/lib/platform/browser/player';
import { usePreferences } from '@/lib/platform/browser/preferences';

/** Makes whoever opens any page a guest, and applies their preferences to the document. */
export function Visitor() {
  const lessMotion = usePreferences((preferences) => preferences.lessMotion);

  useEffect(() => {
    identify();
    return reloadWhenPlayerChanges();
  }, []);

  useEffect(() => {
    document.documentElement.toggleAttribute('data-less-motion', lessMotion);
  }, [lessMotion]);

  return null;
}
