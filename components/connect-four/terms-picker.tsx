'use client';

import { useTranslations } from 'next-intl';
import { Choice, Switch } from '@/components/ui/fields';
import { NumberField } from '@/components/ui/number-input';
import { clamp } from '@/lib/engine/math';
import { timeControlText } from '@/lib/games/connect-four/client/online/clock-face';
import type { NewGame } from '@/lib/games/connect-four/contract';
import { CLASSIC_SIZE, isClassic } from '@/lib/games/connect-four/rules/board';
import {
  POOL_NAMES,
  POOLS,
  type Pool,
  TIME_LIMITS,
  type TimeControl,
} from '@/lib/games/connect-four/rules/terms';

export type Wish = Omit<NewGame, 'playerName'>;

export const PACES = {
  none: { timeControl: null, daysPerMove: null },
  clock: { timeControl: POOLS.rapid, daysPerMove: null },
  days: { timeControl: null, daysPerMove: 3 },
} as const;

/** Choosing a rated game brings the board and clock that it needs; changing those ends it. */
export function withChange(wish: Wish, change: Partial<Wish>): Wish {
  const next = { ...wish, ...change };
  if (change.rated) {
    const timeControl = next.timeControl ?? POOLS.rapid;
    return { ...next, fieldSize: CLASSIC_SIZE, timeControl, daysPerMove: null };
  }
  return next.timeControl && isClassic(next.fieldSize) ? next : { ...next, rated: false };
}

interface PickerProps {
  readonly wish: Wish;
  onChange(change: Partial<Wish>): void;
}

export function PacePicker({ wish: { timeControl, daysPerMove }, onChange }: PickerProps) {
  const t = useTranslations('connect-four.create');
  const untimed = daysPerMove ? 'days' : 'none';
  return (
    <>
      <Choice
        label={t('pace')}
        value={timeControl ? 'clock' : untimed}
        options={(['none', 'clock', 'days'] as const).map((value) => ({
          value,
          label: t(`paces.${value}`),
        }))}
        onChange={(pace) => onChange(PACES[pace])}
      />
      {timeControl && (
        <ClockPicker control={timeControl} onChange={(next) => onChange({ timeControl: next })} />
      )}
      {daysPerMove && (
        <div className="grid grid-cols-[7rem_1fr] items-end gap-3">
          <NumberField
            label={t('days')}
            value={daysPerMove}
            {...TIME_LIMITS.daysPerMove}
            onChange={(days) => onChange({ daysPerMove: days })}
          />
          <p className="text-muted text-sm">{t('daysText')}</p>
        </div>
      )}
    </>
  );
}

function ClockPicker(props: { control: TimeControl; onChange(control: TimeControl): void }) {
  const { control, onChange } = props;
  const t = useTranslations('connect-four.create');
  const { min, max } = TIME_LIMITS.initialSeconds;
  const [minutes, seconds] = [Math.floor(control.initialSeconds / 60), control.initialSeconds % 60];
  const setTotal = (total: number) =>
    onChange({ ...control, initialSeconds: clamp(total, min, max) });
  return (
    <>
      <PoolChoice
        pool={POOL_NAMES.find((pool) => timeControlText(POOLS[pool]) === timeControlText(control))}
        onChange={(pool) => onChange(POOLS[pool])}
      />
      <div className="grid grid-cols-3 gap-2">
        <NumberField
          label={t('minutes')}
          value={minutes}
          min={0}
          max={max / 60}
          onChange={(typed) => setTotal(typed * 60 + seconds)}
        />
        <NumberField
          label={t('seconds')}
          value={seconds}
          min={0}
          max={59}
          onChange={(typed) => setTotal(minutes * 60 + typed)}
        />
        <NumberField
          label={t('increment')}
          value={control.incrementSeconds}
          {...TIME_LIMITS.incrementSeconds}
          onChange={(incrementSeconds) => onChange({ ...control, incrementSeconds })}
        />
      </div>
    </>
  );
}

export function PoolChoice(props: { pool: Pool | undefined; onChange(pool: Pool): void }) {
  const t = useTranslations('connect-four');
  return (
    <Choice
      label={t('create.clock')}
      value={props.pool}
      options={POOL_NAMES.map((value) => {
        return { value, label: t(`pairing.${value}`), detail: timeControlText(POOLS[value]) };
      })}
      onChange={props.onChange}
    />
  );
}

export function TermsSwitches({ wish, onChange }: PickerProps) {
  const t = useTranslations('connect-four.create');
  return (
    <div className="flex flex-col gap-1">
      <Switch label={t('rated')} value={wish.rated} onChange={(rated) => onChange({ rated })} />
      <Switch
        label={t('public')}
        value={wish.public}
        onChange={(isPublic) => onChange({ public: isPublic, open: wish.open && isPublic })}
      />
      {!wish.friendId && (
        <Switch
          label={t('open')}
          value={wish.open}
          onChange={(open) => onChange({ open, public: wish.public || open })}
        />
      )}
    </div>
  );
}
