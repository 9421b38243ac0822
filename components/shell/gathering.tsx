'use client';

import { StepForward, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import { CodeBox } from './code-box';

/** The hub's way to a party, and to whatever a code stands for. */
export function Gathering({ partyHref }: { partyHref: string | undefined }) {
  const t = useTranslations('site.hub');
  return (
    <section
      aria-label={t('party')}
      className="panel grid items-end gap-x-8 gap-y-3 p-4 sm:grid-cols-2 sm:p-5 short:p-3"
    >
      <div className="flex flex-col gap-1.5">
        <p className="font-semibold text-muted text-sm max-sm:hidden">{t('partyLead')}</p>
        <ButtonLink look="primary" href={partyHref ?? partyAddresses.start}>
          {partyHref ? <StepForward className="fill-current" /> : <Users />}
          {t(partyHref ? 'backToParty' : 'party')}
        </ButtonLink>
      </div>
      <CodeBox />
    </section>
  );
}
