import { useTranslations } from 'next-intl';
import { PageLink } from '@/components/ui/button';

export function PlayerLink({ player }: { player: { id: string; name: string } | null }) {
  const t = useTranslations('admin.players');
  if (!player) {
    return <i>{t('deleted')}</i>;
  }
  return (
    <PageLink
      href={`/admin/players/${player.id}`}
      className="rounded font-semibold text-cream underline decoration-night-500 underline-offset-4 hover:decoration-accent"
    >
      <bdi>{player.name}</bdi>
    </PageLink>
  );
}
