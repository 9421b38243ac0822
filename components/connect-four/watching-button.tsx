import { Eye, EyeOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { IconButton } from '@/components/ui/button';
import { type OnlineProps, opponentName } from './online-props';

/** The icon shows how things stand, and the label what a press does. */
export function WatchingButton({ session, game }: OnlineProps) {
  const t = useTranslations('connect-four.watching');
  const { watchingOffBy, you } = game;
  if (!watchingOffBy) {
    return (
      <IconButton label={t('turnOff')} onClick={() => session.allowWatching(false)}>
        <Eye />
      </IconButton>
    );
  }
  // A press on the opponent's choice is refused with the reason, which a phone cannot show on hover.
  const label = watchingOffBy === you ? t('turnOn') : t('offBy', { name: opponentName(game) });
  return (
    <IconButton label={label} onClick={() => session.allowWatching(true)}>
      <EyeOff className="text-warn" />
    </IconButton>
  );
}
