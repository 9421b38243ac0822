'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Switch, TextField } from '@/components/ui/fields';
import { Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';
import type { BotKind } from '@/lib/games/connect-four/rules/bots';
import type { SeriesSetup } from '@/lib/games/connect-four/rules/series';
import { usePlayer } from '@/lib/platform/browser/player';
import { cleanName, isValidName, MAX_NAME_LENGTH } from '@/lib/platform/typed-text';
import { OpponentPicker } from './opponent-picker';
import { SizePicker } from './size-picker';

interface LocalSetupProps {
  readonly bestLevel: number;
  onStart(setup: SeriesSetup, botBegins: boolean): void;
}

export function LocalSetup({ bestLevel, onStart }: LocalSetupProps) {
  const t = useTranslations('connect-four');
  const site = useTranslations('site');
  const ownName = usePlayer(({ player }) => player?.name ?? '');
  const [firstName, setFirstName] = useState<string | null>(null);
  const [secondName, setSecondName] = useState('');
  const [bot, setBot] = useState<BotKind | null>(null);
  const [botBegins, setBotBegins] = useState(false);
  const [size, setSize] = useState(CLASSIC_SIZE);
  const [hasBadName, setHasBadName] = useState(false);

  function start(): void {
    const typed = [cleanName(firstName ?? ownName), cleanName(secondName)] as const;
    const names = bot ? (['', ''] as const) : typed;
    if (names.every((each) => each === '' || isValidName(each))) {
      onStart({ size, names, bot }, bot !== null && botBegins);
    } else {
      setHasBadName(true);
    }
  }

  return (
    <MenuScreen title={t('menu.local')} backHref={addresses.menu} isWide>
      <Form onSubmit={start} className="gap-x-8 sm:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4 short:gap-2">
          <OpponentPicker bot={bot} bestLevel={bestLevel} onChange={setBot} />
          {!bot && (
            <div className="grid grid-cols-2 gap-3">
              <TextField
                label={t('names.first')}
                autoComplete="off"
                value={firstName ?? ownName}
                onChange={setFirstName}
              />
              <TextField
                label={t('names.second')}
                placeholder={t('names.usual', { number: 2 })}
                autoComplete="off"
                value={secondName}
                onChange={setSecondName}
              />
            </div>
          )}
          {hasBadName && (
            <Notice tone="bad">{site('refusals.invalid_name', { max: MAX_NAME_LENGTH })}</Notice>
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-4 short:gap-2">
          <SizePicker size={size} onChange={setSize} />
          {bot && <Switch label={t('local.botBegins')} value={botBegins} onChange={setBotBegins} />}
        </div>
        <Button look="primary" type="submit" className="col-span-full">
          {t('local.start')}
        </Button>
      </Form>
    </MenuScreen>
  );
}
