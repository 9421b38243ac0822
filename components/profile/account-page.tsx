'use client';

import { Download, KeyRound, MonitorOff, Pencil, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { ActionRow } from '@/components/ui/action-row';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextField } from '@/components/ui/fields';
import { FailureNotice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { useAttempt } from '@/components/ui/use-attempt';
import {
  changePassword,
  deleteAccount,
  fetchExport,
  rename,
  signOut,
} from '@/lib/platform/browser/account';
import { downloadJson } from '@/lib/platform/browser/download';
import type { Reply } from '@/lib/platform/browser/http';
import { forget, usePlayer } from '@/lib/platform/browser/player';
import { isBuiltInAdmin } from '@/lib/platform/players/admin-name';
import { MIN_PASSWORD_LENGTH } from '@/lib/platform/typed-text';
import { AccountForm } from './account-form';

interface DialogProps {
  readonly isGuest: boolean;
  /** Passes an answer on, and notes if it says that the session has ended. */
  heed(reply: Reply<unknown>): Reply<unknown>;
  onClose(): void;
}

const DIALOGS = {
  name: NameDialog,
  password: PasswordDialog,
  everywhere: EverywhereDialog,
  erase: EraseDialog,
};

export function AccountPage() {
  const t = useTranslations('profile.account');
  const isGuest = usePlayer(({ player }) => player?.isGuest ?? true);
  const isFixed = usePlayer(({ player }) => player !== null && isBuiltInAdmin(player));
  const isBanned = usePlayer(({ player }) => Boolean(player?.ban));
  const mayChange = !isFixed && !isBanned;
  const [hasEnded, setEnded] = useState(false);
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const { attempt, failure } = useAttempt();
  const [isDownloading, setDownloading] = useState(false);
  const OpenDialog = open && DIALOGS[open];

  function heed(reply: Reply<unknown>): Reply<unknown> {
    setEnded(!reply.ok && reply.code === 'not_signed_in');
    return reply;
  }

  async function download(): Promise<void> {
    if (isDownloading) {
      return;
    }
    setDownloading(true);
    const file = await attempt(fetchExport);
    setDownloading(false);
    if (file) {
      downloadJson('spielkiste-export.json', file);
    }
  }

  return (
    <div className="grid items-start gap-5 md:grid-cols-2">
      {isGuest ? (
        <AccountForm />
      ) : (
        <Panel title={t('access')}>
          <div className="flex flex-col">
            {mayChange && (
              <ActionRow
                icon={<KeyRound />}
                label={t('password.title')}
                onClick={() => setOpen('password')}
              />
            )}
            <ActionRow
              icon={<MonitorOff />}
              label={t('everywhere.title')}
              onClick={() => setOpen('everywhere')}
            />
          </div>
        </Panel>
      )}
      <Panel title={t('data')}>
        <div className="flex flex-col">
          {mayChange && (
            <ActionRow icon={<Pencil />} label={t('name.title')} onClick={() => setOpen('name')} />
          )}
          <ActionRow
            icon={<Download />}
            label={t(isDownloading ? 'exporting' : 'export')}
            onClick={download}
          />
          {!isFixed && (
            <ActionRow
              icon={<Trash2 />}
              label={t('erase.title')}
              isDestructive
              onClick={() => setOpen('erase')}
            />
          )}
        </div>
      </Panel>
      <FailureNotice failure={failure} />
      {OpenDialog && !hasEnded && (
        <OpenDialog isGuest={isGuest} heed={heed} onClose={() => setOpen(null)} />
      )}
      {open && hasEnded && (
        <Dialog title={t('ended.title')} onClose={forget}>
          <p className="text-muted">{t('ended.text', { action: t(`${open}.title`) })}</p>
          <Button look="primary" onClick={forget}>
            {t('ended.signIn')}
          </Button>
        </Dialog>
      )}
    </div>
  );
}

function NameDialog({ isGuest, heed, onClose }: DialogProps) {
  const t = useTranslations('profile.account.name');
  const [name, setName] = useState(usePlayer.getState().player?.name ?? '');
  return (
    <ActionDialog
      title={t('title')}
      text={isGuest ? undefined : t('text')}
      submit={t('submit')}
      action={() => rename(name).then(heed)}
      onClose={onClose}
    >
      <TextField label={t('label')} autoComplete="username" value={name} onChange={setName} />
    </ActionDialog>
  );
}

function PasswordDialog({ heed, onClose }: DialogProps) {
  const t = useTranslations('profile');
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  return (
    <ActionDialog
      title={t('account.password.title')}
      text={t('account.password.text')}
      submit={t('account.name.submit')}
      action={() => changePassword(current, password).then(heed)}
      onClose={onClose}
    >
      <TextField
        label={t('account.password.current')}
        type="password"
        autoComplete="current-password"
        value={current}
        onChange={setCurrent}
      />
      <TextField
        label={t('form.newPassword')}
        hint={t('form.recover.hint', { min: MIN_PASSWORD_LENGTH })}
        type="password"
        autoComplete="new-password"
        value={password}
        onChange={setPassword}
      />
    </ActionDialog>
  );
}

function EverywhereDialog({ heed, onClose }: DialogProps) {
  const t = useTranslations('profile.account');
  return (
    <ActionDialog
      title={t('everywhere.title')}
      text={t('everywhere.text')}
      submit={t('signOut')}
      action={() => signOut(true).then(heed)}
      onClose={onClose}
    />
  );
}

function EraseDialog({ isGuest, heed, onClose }: DialogProps) {
  const t = useTranslations('profile.account');
  const [password, setPassword] = useState('');
  return (
    <ActionDialog
      title={t('erase.title')}
      text={t('erase.text')}
      submit={t('erase.submit')}
      isDestructive
      action={() => deleteAccount(password).then(heed)}
      onClose={onClose}
    >
      {!isGuest && (
        <TextField
          label={t('password.current')}
          type="password"
          autoComplete="current-password"
          value={password}
          onChange={setPassword}
        />
      )}
    </ActionDialog>
  );
}
