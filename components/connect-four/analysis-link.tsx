import { Microscope } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { addresses } from '@/lib/games/connect-four/addresses';

export function AnalysisLink(shown: Parameters<typeof addresses.analysisOf>[0]) {
  const t = useTranslations('connect-four.analysis');
  return (
    <ButtonLink href={addresses.analysisOf(shown)}>
      <Microscope />
      {t('open')}
    </ButtonLink>
  );
}
