'use client';

import { Download, Play as PlayIcon, RotateCcw } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { EditorState } from '@/lib/games/match3/client/editor/editor-state';
import { download, readLevelFile } from '@/lib/games/match3/client/editor/files';
import type { Stage, Theme } from '@/lib/games/match3/content/design';
import { textIn } from '@/lib/games/match3/describe';
import { findImpossibleObjective, findRulesFault } from '@/lib/games/match3/editor/faults';
import { levelFileOf, stageOf } from '@/lib/games/match3/editor/plans';
import type { Formula } from '@/lib/games/match3/rules/objectives';
import { BalanceSection } from './balance-section';
import { BoardPainter } from './board-painter';
import { ImportButton } from './file-button';
import { ObjectivesSection } from './objectives-section';
import { RulesSection } from './rules-section';
import { TestPlay } from './test-play';
import { useReplaceDraft } from './use-replace-draft';

interface Props extends Pick<ComponentProps<typeof TestPlay>, 'afterWin' | 'onWin'> {
  readonly editor: EditorState;
  readonly theme: Theme;
  /** A campaign's level, as opposed to a player's own. */
  readonly isForCampaign: boolean;
  /** The admins' own objective types. */
  readonly formulas?: readonly Formula[];
  /** The first section's fields, such as the name. */
  readonly details: ReactNode;
  /** Beside the button that plays the level. */
  readonly action: ReactNode;
  /** Beside these buttons, unless the level has a fault to tell of. */
  readonly status: ReactNode;
}

/** The editor that admins and players share. */
export function LevelEditor(props: Props) {
  const { editor, theme, isForCampaign, formulas, details, action, status, afterWin, onWin } =
    props;
  const t = useTranslations('match3Editor');
  const language = useLocale();
  const { plan, trouble, isChanged, hasOther } = useStore(editor.store);
  const { tested, startTest, endTest } = useTest();
  const { replaceDraft, question } = useReplaceDraft(editor, theme);
  const fault = findRulesFault(plan) ?? findImpossibleObjective(plan);
  const name = textIn(plan.name, language) ? plan.name : { ...plan.name, en: t('level.new') };

  return (
    <div className="@container grid grid-cols-1 gap-4">
      {trouble && <Notice tone="bad">{t(`draft.${trouble}`)}</Notice>}
      {hasOther && (
        <div className="flex flex-wrap items-center gap-3 *:flex-auto">
          <Notice tone="info">{t('draft.other')}</Notice>
          <Button onClick={() => editor.switchDraft()}>{t('draft.switch')}</Button>
        </div>
      )}
      <div className="grid @4xl:grid-cols-[1fr_22rem] grid-cols-1 items-start gap-4">
        <div className="@4xl:sticky top-3 min-w-0">
          <BoardPainter editor={editor} theme={theme} />
        </div>
        {/* The bar sticks within this box, and so stays clear of a palette above it. */}
        <div className="flex @4xl:contents flex-col gap-4">
          <div className="grid @2xl:grid-cols-2 @4xl:grid-cols-1 grid-cols-1 items-start gap-4 **:scroll-mb-36">
            <Panel title={t('details.title')}>{details}</Panel>
            <RulesSection editor={editor} />
            <ObjectivesSection {...{ editor, theme, formulas }} offersWording={isForCampaign} />
            <BalanceSection editor={editor} isPlayable={!fault} />
            <Panel title={t('file.title')}>
              <div className="grid grid-cols-2 gap-3 *:px-2">
                <ImportButton
                  read={readLevelFile}
                  onRead={(file) => replaceDraft(() => editor.load(file))}
                />
                <Button onClick={() => download(textIn(plan.name, language), levelFileOf(plan))}>
                  <Download />
                  {t('file.export')}
                </Button>
              </div>
              <Button
                look="quiet"
                aria-disabled={!isChanged}
                onClick={() => replaceDraft(() => editor.reset())}
              >
                <RotateCcw />
                {t(isForCampaign ? 'draft.discard' : 'draft.startOver')}
              </Button>
            </Panel>
          </div>
          <div className="panel col-span-full sticky bottom-0 short:static z-10 flex flex-wrap items-center gap-x-3 gap-y-2 rounded-b-none short:rounded-b-3xl border-night-500 bg-night-700 p-2.5 pb-3 shadow-none">
            <div className="min-w-0 flex-1 basis-72 px-1 text-muted text-sm leading-tight empty:hidden">
              {fault ? <Notice tone="bad">{t(`faults.${fault.kind}`)}</Notice> : status}
            </div>
            <div className="ml-auto flex @2xl:flex-none flex-auto gap-3 *:flex-auto">
              <Button
                aria-disabled={Boolean(fault)}
                onClick={() => !fault && startTest(stageOf({ ...plan, name }, theme))}
              >
                <PlayIcon className="fill-current" />
                {t('test.start')}
              </Button>
              {action}
            </div>
          </div>
        </div>
      </div>
      {tested && <TestPlay stage={tested} {...{ afterWin, onWin }} onLeave={endTest} />}
      {question}
    </div>
  );
}

/** A test looks like a page of its own, so it has an entry in the history, and Back ends it. */
function useTest() {
  const [tested, setTested] = useState<Stage | null>(null);

  useEffect(() => {
    const end = () => setTested(null);
    addEventListener('popstate', end);
    return () => removeEventListener('popstate', end);
  }, []);

  return {
    tested,
    startTest(stage: Stage): void {
      history.pushState(null, '');
      setTested(stage);
    },
    endTest(): void {
      setTested(null);
      history.back();
    },
  };
}
