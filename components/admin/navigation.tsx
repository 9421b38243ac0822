import {
  Bug,
  ChartLine,
  Flag,
  Footprints,
  PencilRuler,
  Scale,
  ScrollText,
  Trophy,
  Users,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Tabs } from '@/components/ui/tabs';

export function AdminNavigation() {
  const t = useTranslations('admin');
  const tabs = [
    { href: '/admin', icon: <ChartLine />, label: t('overview.title') },
    { href: '/admin/levels', icon: <Footprints />, label: t('levels.title') },
    { href: '/admin/campaigns', icon: <PencilRuler />, label: t('editor') },
    { href: '/admin/tournaments', icon: <Trophy />, label: t('tournaments') },
    { href: '/admin/players', icon: <Users />, label: t('players.title') },
    { href: '/admin/reports', icon: <Flag />, label: t('reports.title') },
    { href: '/admin/errors', icon: <Bug />, label: t('errors.title') },
    { href: '/admin/notices', icon: <Scale />, label: t('notices.title') },
    { href: '/admin/audit', icon: <ScrollText />, label: t('audit.title') },
  ];
  return <Tabs label={t('title')} tabs={tabs} />;
}
