'use client';

import { Lock, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Choice, LABEL } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { useOptions } from '@/lib/games/raycaster/client/options';
import { furthestLevel, furthestOwnLevel } from '@/lib/games/raycaster/client/saves/overwriting';
import type { Session } from '@/lib/games/raycaster/client/session';
import { DIFFICULTIES, THEMES } from '@/lib/games/raycaster/content/campaign';
import { Difficulty } from '@/lib/games/raycaster/content/types';
import { useLevelName } from './use-save-texts';

interface Props {
  readonly session: Session;
  onClose(): void;
}

export function NewGameDialog({ session, onClose }: Props) {
  const t = useTranslations('raycaster');
  const levelName = useLevelName();
  const difficulty = useOptions((options) => options.difficulty);
  const reached = useStore(session.saveStore.store, ({ saves }) => furthestLevel(saves));
  const earned = useStore(session.saveStore.store, ({ saves }) => furthestOwnLevel(saves));
  const [chosen, setChosen] = useState(0);

  return (
    <Dialog title={t('menu.newGame')} onClose={onClose}>
      <Choice
        label={t('menu.difficulty')}
        value={difficulty}
        options={Object.values(Difficulty).map((value) => ({
          value,
          label: t(`difficulties.${value}`),
          detail: t('menu.health', { health: DIFFICULTIES[value].health }),
        }))}
        onChange={(value) => useOptions.setState({ difficulty: value })}
      />
      <fieldset className="min-w-0">
        <legend className={`${LABEL} mb-1.5`}>{levelName(chosen)}</legend>
        <div className="grid grid-cols-7 gap-1 max-[22rem]:grid-cols-4">
          {THEMES.map((theme, level) => (
            <button
              key={theme}
              type="button"
              aria-label={levelName(level)}
              aria-pressed={level === chosen}
              disabled={level > reached}
              onClick={() => setChosen(level)}
              className="grid h-12 place-items-center rounded-xl bg-night-600 font-display text-3xl disabled:bg-night-900 disabled:text-night-500 aria-pressed:bg-accent aria-pressed:text-night-950"
            >
              {level > reached ? <Lock className="size-4" /> : level + 1}
            </button>
          ))}
        </div>
      </fieldset>
      {chosen > earned && <Notice tone="info">{t('menu.importedLevel')}</Notice>}
      <Button look="primary" onClick={() => session.start(chosen, difficulty)}>
        <Play />
        {t('menu.start')}
      </Button>
    </Dialog>
  );
}
