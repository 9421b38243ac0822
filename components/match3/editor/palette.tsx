'use client';

import { useTranslations } from 'next-intl';
import { useCallback, useId } from 'react';
import type { Pen, SurfaceSize } from '@/lib/canvas/surface';
import { SKINS } from '@/lib/games/match3/client/art/skins';
import { BRUSH_NAMES, BRUSHES } from '@/lib/games/match3/client/editor/brushes';
import { paintSwatch, paintTrackSwatch } from '@/lib/games/match3/client/editor/sketch';
import {
  type AnyBrush,
  isTrackBrush,
  TRACK_BRUSH_NAMES,
  TRACK_BRUSHES,
} from '@/lib/games/match3/client/editor/track-brushes';
import type { Theme } from '@/lib/games/match3/content/design';
import { Painting } from '../painting';

interface Props {
  readonly brush: AnyBrush;
  readonly theme: Theme;
  onChange(brush: AnyBrush): void;
}

export function Palette({ brush, theme, onChange }: Props) {
  const t = useTranslations('match3Editor');
  const name = useId();
  return (
    <fieldset
      aria-label={t('board.palette')}
      className="grid min-w-0 @3xl:grid-cols-5 @xl:grid-cols-4 @xs:grid-cols-7 grid-cols-6 gap-1.5"
    >
      {[...BRUSH_NAMES, ...TRACK_BRUSH_NAMES].map((option) => (
        <label
          key={option}
          title={t(`brushes.${option}.name`)}
          className="relative grid h-12 place-items-center rounded-xl border-2 border-night-600 bg-night-900 hover:border-night-500 has-checked:border-accent has-checked:bg-night-600 has-focus-visible:outline-3 has-focus-visible:outline-cream has-focus-visible:outline-offset-2"
        >
          <Swatch brush={option} theme={theme} />
          <input
            type="radio"
            name={name}
            aria-label={t(`brushes.${option}.name`)}
            checked={option === brush}
            onChange={() => onChange(option)}
            className="absolute inset-0 cursor-pointer appearance-none outline-none"
          />
        </label>
      ))}
    </fieldset>
  );
}

function Swatch({ brush, theme }: Omit<Props, 'onChange'>) {
  const paint = useCallback(
    (pen: Pen, size: SurfaceSize) =>
      isTrackBrush(brush)
        ? paintTrackSwatch(pen, size, TRACK_BRUSHES[brush].charAt(0))
        : paintSwatch(pen, size, BRUSHES[brush], SKINS[theme]),
    [brush, theme],
  );
  return <Painting paint={paint} className="size-9" />;
}
