'use client';

import { useTranslations } from 'next-intl';
import { Choice, Switch } from '@/components/ui/fields';
import { useSkinChoice } from '@/lib/games/match3/client/art/skins';
import { THEMES, type Theme } from '@/lib/games/match3/content/design';
import { EmblemPicture } from './painting';

export const THEME_GEMS = {
  vault: 'red',
  reef: 'green',
  frost: 'blue',
  stars: 'purple',
  grove: 'firefly',
  works: 'dynamite',
} as const;

/** `theme` is that of the campaign being shown. */
export function SkinPicker({ theme }: { theme: Theme }) {
  const t = useTranslations('match3.skins');
  const chosen = useSkinChoice(({ skin }) => skin);
  return (
    <div className="grid gap-1">
      <ThemeChoice
        label={t('label')}
        value={chosen ?? theme}
        onChange={(skin) => useSkinChoice.setState({ skin })}
      />
      <Switch
        label={t('auto')}
        value={chosen === null}
        onChange={(isAuto) => useSkinChoice.setState({ skin: isAuto ? null : theme })}
      />
    </div>
  );
}

export function ThemeChoice(props: { label: string; value: Theme; onChange(theme: Theme): void }) {
  const t = useTranslations('match3.skins');
  return (
    <div className="not-short:[&>*>div]:grid-flow-row not-short:[&>*>div]:grid-cols-3">
      <Choice
        {...props}
        options={THEMES.map((skin) => ({
          value: skin,
          label: (
            <EmblemPicture
              emblem={THEME_GEMS[skin]}
              skin={skin}
              className="pointer-events-none size-10 tight:size-7"
            />
          ),
          detail: t(skin),
        }))}
      />
    </div>
  );
}
