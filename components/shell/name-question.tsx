'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { TextField } from '@/components/ui/fields';
import { rename } from '@/lib/platform/browser/account';
import type { Reply } from '@/lib/platform/browser/http';
import { identify, usePlayer } from '@/lib/platform/browser/player';
import { usePreferences } from '@/lib/platform/browser/preferences';
import type { Player } from '@/lib/platform/players/contract';

/** Asks a guest for their name until they have answered once, in whichever game. */
export function useNameQuestion() {
  const player = usePlayer((state) => state.player);
  const lastName = usePreferences((preferences) => preferences.lastName);
  const givenNameOf = ({ id, name }: Player) => (lastName?.playerId === id ? lastName.name : name);
  const [typed, setTyped] = useState('');
  const [isLeaving, setLeaving] = useState(false);

  /** An empty field accepts the name that the guest was given. */
  async function saveThen<T>(proceed: () => Promise<Reply<T>>): Promise<Reply<T>> {
    const identity = await identify();
    if (!identity.ok) {
      return identity;
    }
    if (identity.data.player.hasChosenName) {
      return proceed();
    }
    // The field stays while the request runs, so that the button does not jump.
    setLeaving(true);
    const saved = await rename(typed.trim() || givenNameOf(identity.data.player));
    const reply = saved.ok ? await proceed() : saved;
    setLeaving(reply.ok);
    return reply;
  }

  return {
    isAsked: isLeaving || !player?.hasChosenName,
    givenName: player ? givenNameOf(player) : undefined,
    typed,
    setTyped,
    saveThen,
  };
}

/** Until the server has said who this is, it goes by who was here last, so that it seldom moves a button. */
export function NameField({ question }: { question: ReturnType<typeof useNameQuestion> }) {
  const t = useTranslations('site.name');
  const { isAsked, givenName, typed, setTyped } = question;
  return (
    isAsked && (
      <div className={givenName === undefined ? 'named:hidden' : undefined}>
        <TextField
          label={t('label')}
          hint={t('hint')}
          autoComplete="nickname"
          placeholder={givenName}
          value={typed}
          onChange={setTyped}
        />
      </div>
    )
  );
}
