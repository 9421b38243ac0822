'use client';

import { CircleCheck, Share2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useCallback, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { LoadingScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/match3/addresses';
import { ownLevelApi } from '@/lib/games/match3/client/editor/api';
import { blankPlan, type EditorState } from '@/lib/games/match3/client/editor/editor-state';
import type { Play } from '@/lib/games/match3/client/play';
import { textIn } from '@/lib/games/match3/describe';
import { MAX_TITLE_LENGTH, outcomeKey } from '@/lib/games/match3/editor/plans';
import { Backdrop } from '../painting';
import { ThemeChoice } from '../skin-picker';
import { Heading } from './heading';
import { LevelEditor } from './level-editor';
import { SharedLevels } from './shared-levels';
import { useEditorState } from './use-editor-state';

export function CreateScreen() {
  const plan = blankPlan();
  const editor = useEditorState('own', { plan, theme: 'vault', revision: 0 });
  return editor ? <OwnLevelEditor editor={editor} /> : <LoadingScreen />;
}

function OwnLevelEditor({ editor }: { editor: EditorState }) {
  const t = useTranslations('match3Editor');
  const language = useLocale();
  const router = useRouter();
  const { plan, theme, win } = useStore(editor.store);
  const { attempt, isBusy, failure } = useAttempt();
  const [wasTooEarly, setTooEarly] = useState(false);
  const keepWin = useCallback((play: Play) => editor.keepWin(play), [editor]);
  const proof = win?.key === outcomeKey(plan) ? win : undefined;

  async function share(): Promise<void> {
    setTooEarly(!proof);
    const title = textIn(plan.name, language).trim() || t('own.unnamed');
    const named = { ...plan, name: { de: title, en: title } };
    const shared =
      proof &&
      (await attempt(() =>
        ownLevelApi.share({ plan: named, theme, seed: proof.seed, moves: proof.moves }),
      ));
    if (shared) {
      router.push(addresses.challenge(shared.id));
    }
  }

  const shareButton = (
    <Button look={proof ? 'primary' : 'secondary'} isBusy={isBusy} onClick={share}>
      <Share2 />
      {t('own.share')}
    </Button>
  );
  const unproven = wasTooEarly ? (
    <Notice tone="bad">{t('own.unproven')}</Notice>
  ) : (
    t('own.unproven')
  );
  const progress = proof ? (
    <p className="flex items-center gap-2 text-good">
      <CircleCheck className="size-5 shrink-0" />
      {t('own.proven')}
    </p>
  ) : (
    unproven
  );

  return (
    <div className="mx-auto grid w-full max-w-6xl grid-cols-1 gap-4 px-3">
      <Backdrop theme={theme} />
      <Heading title={t('own.title')} backHref={addresses.map()}>
        <SharedLevels editor={editor} />
      </Heading>
      <LevelEditor
        {...{ editor, theme }}
        isForCampaign={false}
        details={
          <>
            <TextField
              label={t('details.name')}
              autoComplete="off"
              maxLength={MAX_TITLE_LENGTH}
              placeholder={t('own.unnamed')}
              value={textIn(plan.name, language)}
              onChange={(name) => editor.edit({ name: { de: name, en: name } }, 'name')}
            />
            <ThemeChoice
              label={t('details.theme')}
              value={theme}
              onChange={(chosen) => editor.setTheme(chosen)}
            />
          </>
        }
        action={shareButton}
        status={failure ? <FailureNotice failure={failure} /> : progress}
        afterWin={
          <>
            <FailureNotice failure={failure} />
            {shareButton}
          </>
        }
        onWin={keepWin}
      />
    </div>
  );
}
