import { useTranslations } from 'next-intl';
import { useTimeText } from '@/components/ui/use-time-text';
import { usePlayer } from '@/lib/platform/browser/player';
import { useRecheck } from './use-recheck';

/** Why and until when the player is banned, if they are. */
export function useBanText(): string | undefined {
  const t = useTranslations('site.refusals');
  const timeText = useTimeText();
  const ban = usePlayer(({ player }) => player?.ban);
  useRecheck(Boolean(ban));
  return ban ? t('banned', { reason: ban.reason, until: timeText(ban.until) }) : undefined;
}
