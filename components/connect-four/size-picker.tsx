'use client';

import { useTranslations } from 'next-intl';
import { Fragment } from 'react';
import { Choice, Slider } from '@/components/ui/fields';
import { NumberInput } from '@/components/ui/number-input';
import { CLASSIC_SIZE, MAX_SIDE, MIN_SIDE, type Size } from '@/lib/games/connect-four/rules/board';
import { MiniBoard } from './mini-board';

const PRESETS = [
  { name: 'small', size: { x: 5, y: 4 } },
  { name: 'classic', size: CLASSIC_SIZE },
  { name: 'large', size: { x: 9, y: 7 } },
  { name: 'huge', size: { x: 12, y: 10 } },
] as const;

const sizeText = ({ x, y }: Size) => `${x} × ${y}`;

export function SizePicker({ size, onChange }: { size: Size; onChange(size: Size): void }) {
  const t = useTranslations('connect-four.size');
  const sides = { min: MIN_SIDE, max: MAX_SIDE };

  return (
    <div className="flex min-w-0 flex-col gap-4 short:gap-2">
      <Choice
        label={t('label')}
        value={sizeText(size)}
        options={PRESETS.map(({ name, size }) => ({
          value: sizeText(size),
          label: <span className="max-md:text-xs max-[24rem]:text-[0.6875rem]">{t(name)}</span>,
          detail: sizeText(size),
        }))}
        onChange={(text) =>
          onChange(PRESETS.find((preset) => sizeText(preset.size) === text)?.size ?? size)
        }
      />
      <div className="grid grid-cols-[1fr_auto] items-center gap-3">
        <div className="grid grid-cols-[1fr_3.25rem] items-center gap-x-2">
          {(['x', 'y'] as const).map((side) => {
            const label = t(side === 'x' ? 'columns' : 'rows');
            const field = {
              ...sides,
              value: size[side],
              onChange: (length: number) => onChange({ ...size, [side]: length }),
            };
            return (
              <Fragment key={side}>
                <Slider label={label} hidesValue {...field} />
                <NumberInput label={t('typed', { label })} {...field} />
              </Fragment>
            );
          })}
        </div>
        <MiniBoard size={size} className="size-20 min-[24rem]:size-28" />
      </div>
    </div>
  );
}
