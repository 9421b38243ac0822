'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { TextField } from '@/components/ui/fields';
import { rename } from '@/lib/platform/browser/account';
import type { Reply } from '@/lib/platform/browser/http';
import { usePlayer } from '@/lib/platform/browser/player';
import { usePreferences } from '@/lib/platform/browser/preferences';

/** Asks a guest for their name until they have answered once, in whichever game. */
export function useNameQuestion() {
  const player = usePlayer((state) => state.player);
  const lastName = usePreferences((preferences) => preferences.lastName);
  const givenName = lastName?.playerId === player?.id ? lastName?.name : player?.name;
  const [typed, setTyped] = useState('');
  const [isLeaving, setLeaving] = useState(false);

  /** An empty field accepts the name that the guest was given. */
  async function saveThen<T>(proceed: () => Promise<Reply<T>>): Promise<Reply<T>> {
    if (!player || player.hasChosenName) {
      return proceed();
    }
    // The field stays while the request runs, so that the button does not jump.
    setLeaving(true);
    const saved = await rename(typed.trim() || givenName || player.name);
    const reply = saved.ok ? await proceed() : saved;
    setLeaving(reply.ok);
    return reply;
  }

  const isAsked = isLeaving || player?.hasChosenName === false;
  return { isAsked, givenName, typed, setTyped, saveThen };
}

export function NameField({ question }: { question: ReturnType<typeof useNameQuestion> }) {
  const t = useTranslations('site.name');
  const { isAsked, givenName, typed, setTyped } = question;
  return (
    isAsked && (
      <TextField
        label={t('label')}
        hint={t('hint')}
        autoComplete="nickname"
        placeholder={givenName}
        value={typed}
        onChange={setTyped}
      />
    )
  );
}
