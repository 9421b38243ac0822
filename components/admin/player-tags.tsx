import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { Player } from '@/lib/platform/players/contract';

export function PlayerTags({ isGuest, isAdmin, ban }: Player) {
  const t = useTranslations('admin.players');
  const tags = [
    { name: 'guest', applies: isGuest, colours: 'bg-night-600 text-cream' },
    { name: 'admin', applies: isAdmin, colours: 'bg-accent text-night-950' },
    { name: 'isBanned', applies: ban !== null, colours: 'bg-bad text-night-950' },
  ] as const;
  return tags
    .filter(({ applies }) => applies)
    .map(({ name, colours }) => (
      <span
        key={name}
        className={clsx('shrink-0 rounded-full px-2.5 py-0.5 font-bold text-xs', colours)}
      >
        {t(name)}
      </span>
    ));
}
