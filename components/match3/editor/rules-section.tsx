'use client';

import { useTranslations } from 'next-intl';
import { useStore } from 'zustand';
import { Slider, Switch } from '@/components/ui/fields';
import { NumberInput } from '@/components/ui/number-input';
import { Panel } from '@/components/ui/panel';
import { resize, withLayout } from '@/lib/games/match3/client/editor/brushes';
import type { EditorState } from '@/lib/games/match3/client/editor/editor-state';
import { MAX_SECONDS, MIN_SECONDS } from '@/lib/games/match3/editor/plans';
import { countObstacle, parseLayout } from '@/lib/games/match3/rules/board';
import {
  MAX_FUSE,
  MAX_MOVES,
  MAX_SIDE,
  MIN_FUSE,
  MIN_GEM_KINDS,
  MIN_SIDE,
  USUAL_FUSE,
} from '@/lib/games/match3/rules/level';
import { COLOURS } from '@/lib/games/match3/rules/objectives';

const SIDE = { min: MIN_SIDE, max: MAX_SIDE };
/** `usual` is what a limit starts at when it is switched on. */
const LIMITS = {
  moveLimit: { min: 1, max: MAX_MOVES, usual: 20 },
  timeLimit: { min: MIN_SECONDS, max: MAX_SECONDS, usual: 60 },
};

export function RulesSection({ editor }: { editor: EditorState }) {
  const t = useTranslations('match3Editor');
  const plan = useStore(editor.store, (state) => state.plan);
  const [width, height] = [plan.layout[0]?.length ?? 0, plan.layout.length];
  const setSize = (x: number, y: number) =>
    editor.edit(withLayout(plan, resize(plan.layout, x, y)), 'size');

  return (
    <Panel title={t('rules.title')}>
      <div className="grid grid-cols-3 gap-4">
        <Slider
          label={t('rules.width')}
          value={width}
          {...SIDE}
          onChange={(x) => setSize(x, height)}
        />
        <Slider
          label={t('rules.height')}
          value={height}
          {...SIDE}
          onChange={(y) => setSize(width, y)}
        />
        <Slider
          label={t('rules.gemKinds')}
          value={plan.gemKinds}
          min={MIN_GEM_KINDS}
          max={COLOURS.length}
          onChange={(gemKinds) => editor.edit({ gemKinds }, 'gemKinds')}
        />
      </div>
      {(['moveLimit', 'timeLimit'] as const).map((limit) => {
        const { usual, ...bounds } = LIMITS[limit];
        const value = plan[limit];
        return (
          <div key={limit} className="grid grid-cols-[1fr_5.5rem] gap-3">
            <Switch
              label={t(`rules.${limit}`)}
              value={value !== null}
              onChange={(isOn) => editor.edit({ [limit]: isOn ? usual : null })}
            />
            {value !== null && (
              <NumberInput
                label={t(`rules.${limit}Value`)}
                value={value}
                {...bounds}
                onChange={(changed) => editor.edit({ [limit]: changed }, limit)}
              />
            )}
          </div>
        );
      })}
      {countObstacle(parseLayout(plan.layout), 'dynamite') > 0 && (
        <Slider
          label={t('rules.fuse')}
          value={plan.fuse ?? USUAL_FUSE}
          min={MIN_FUSE}
          max={MAX_FUSE}
          onChange={(fuse) => editor.edit({ fuse }, 'fuse')}
        />
      )}
      {(['hasFireflies', 'isGenerous'] as const).map((rule) => (
        <Switch
          key={rule}
          label={t(`rules.${rule}`)}
          value={plan[rule] ?? false}
          onChange={(isOn) => editor.edit({ [rule]: isOn || undefined })}
        />
      ))}
    </Panel>
  );
}
