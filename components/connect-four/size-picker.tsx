'use client';

import { useTranslations } from 'next-intl';
import { Choice, Slider } from '@/components/ui/fields';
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
      <div className="grid grid-cols-[1fr_7rem] items-center gap-5">
        <div>
          <Slider
            label={t('columns')}
            value={size.x}
            {...sides}
            onChange={(x) => onChange({ ...size, x })}
          />
          <Slider
            label={t('rows')}
            value={size.y}
            {...sides}
            onChange={(y) => onChange({ ...size, y })}
          />
        </div>
        <MiniBoard size={size} className="size-28" />
      </div>
    </div>
  );
}
