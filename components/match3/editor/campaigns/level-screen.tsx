'use client';

import { Save } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { Choice } from '@/components/ui/fields';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { ReadFailure } from '@/components/ui/read-failure';
import { LoadingScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/match3/addresses';
import { campaignApi, typeApi } from '@/lib/games/match3/client/editor/api';
import { blankPlan, type EditorState } from '@/lib/games/match3/client/editor/editor-state';
import { ROLES } from '@/lib/games/match3/content/design';
import { textIn } from '@/lib/games/match3/describe';
import type { EditedCampaign, EditedLevel } from '@/lib/games/match3/editor/contract';
import { findImpossibleObjective, findPlanFault } from '@/lib/games/match3/editor/faults';
import { MAX_TITLE_LENGTH } from '@/lib/games/match3/editor/plans';
import type { Failure, Reply } from '@/lib/platform/browser/http';
import { ConfirmDialog } from '../../confirm-dialog';
import { TextsField } from '../controls';
import { Heading } from '../heading';
import { LevelEditor } from '../level-editor';
import { Sketch } from '../sketch';
import { useEditorState } from '../use-editor-state';
import { Unloaded } from './unloaded';
import { useBotCheck } from './use-bot-check';

interface Props {
  readonly campaign: EditedCampaign;
  /** As last read; none for a new level. */
  readonly level: EditedLevel | undefined;
  reload(): Promise<void>;
}

export function LevelScreen({
  campaignId,
  levelId,
}: {
  campaignId: number;
  levelId: number | 'new';
}) {
  const t = useTranslations('match3Editor');
  // Under a key of its own: a draft must not begin from what the campaign's page read earlier.
  const { key, load } = campaignApi.read(campaignId);
  const { data, failure, reload } = useRead({ key: [...key, levelId], load });
  const level = data?.levels.find(({ id }) => id === levelId);
  if (!data || (levelId !== 'new' && !level)) {
    const unknown = {
      ok: false,
      status: 404,
      code: 'not_found',
      message: t('level.unknown'),
    } as const;
    return <Unloaded failure={data ? unknown : failure} reload={reload} />;
  }
  return <Opening campaign={data} level={level} reload={reload} />;
}

function Opening(props: Props) {
  const { campaign, level } = props;
  const place = `${campaign.id}/${level?.id ?? 'new'}`;
  const editor = useEditorState(place, draftOf(props));
  return editor ? <CampaignLevelEditor {...props} editor={editor} /> : <LoadingScreen />;
}

function draftOf({ campaign: { theme }, level }: Props) {
  return { plan: level?.plan ?? blankPlan(), theme, revision: level?.revision ?? 0 };
}

function CampaignLevelEditor({ editor, ...props }: Props & { editor: EditorState }) {
  const { campaign, level, reload } = props;
  const t = useTranslations('match3Editor');
  const language = useLocale();
  const router = useRouter();
  const { plan, revision, isChanged } = useStore(editor.store);
  const [failure, setFailure] = useState<Failure | null>(null);
  const [wasTried, setTried] = useState(false);
  const types = useRead(typeApi.list());
  const botCheck = useBotCheck();
  const findFault = () => findPlanFault(plan) ?? findImpossibleObjective(plan);
  const fault = wasTried ? findFault() : undefined;
  const isConflict = failure?.code === 'edited_meanwhile';

  /** `over` is the revision that may be replaced. */
  function save(over: number): void {
    setTried(true);
    setFailure(null);
    if (!findFault()) {
      botCheck.submit({
        levels: [plan],
        send: (check) =>
          level
            ? campaignApi.saveLevel(campaign.id, { ...level, revision: over }, { plan, ...check })
            : campaignApi.addLevel(campaign.id, { plan, ...check }),
        onReply,
      });
    }
  }

  async function onReply(reply: Reply<unknown>): Promise<void> {
    if (reply.ok) {
      editor.forget();
      router.push(addresses.adminCampaign(campaign.id));
    } else {
      await (reply.status === 409 && reload());
      setFailure(reply);
    }
  }

  const state = t(isChanged || !level ? 'draft.unsaved' : 'draft.saved');
  const status = fault ? <Notice tone="bad">{t(`faults.${fault.kind}`)}</Notice> : state;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Heading
        title={textIn(plan.name, language) || t('level.new')}
        backHref={addresses.adminCampaign(campaign.id)}
      >
        <span className="text-muted">{textIn(campaign.name, language)}</span>
      </Heading>
      {level?.isRemoved && <Notice tone="info">{t('level.isRemoved')}</Notice>}
      <ReadFailure read={types} text={t('types.unread')} />
      <LevelEditor
        formulas={types.data?.map(({ formula }) => formula)}
        editor={editor}
        theme={campaign.theme}
        isForCampaign
        details={<LevelDetails editor={editor} />}
        action={
          <Button look="primary" isBusy={botCheck.isBusy} onClick={() => save(revision)}>
            <Save />
            {t('save')}
          </Button>
        }
        status={failure && !isConflict ? <FailureNotice failure={failure} /> : status}
      />
      {botCheck.dialogs}
      {isConflict && level && (
        <ConfirmDialog
          title={t('conflict.title')}
          text={t('conflict.text', { name: textIn(level.plan.name, language) })}
          confirm={t('conflict.overwrite')}
          onConfirm={() => save(level.revision)}
          onClose={() => setFailure(null)}
        >
          <Sketch level={level.plan} theme={campaign.theme} className="mx-auto size-40" />
          <Button
            onClick={() => {
              editor.reset(draftOf(props));
              setFailure(null);
            }}
          >
            {t('conflict.load')}
          </Button>
        </ConfirmDialog>
      )}
    </div>
  );
}

function LevelDetails({ editor }: { editor: EditorState }) {
  const t = useTranslations('match3Editor');
  const plan = useStore(editor.store, (state) => state.plan);
  return (
    <>
      <TextsField
        label={t('details.name')}
        value={plan.name}
        maxLength={MAX_TITLE_LENGTH}
        onChange={(name) => editor.edit({ name }, 'name')}
      />
      <Choice
        label={t('details.role')}
        value={plan.role}
        options={ROLES.map((value) => ({ value, label: t(`roles.${value}`) }))}
        onChange={(role) => editor.edit({ role })}
      />
    </>
  );
}
