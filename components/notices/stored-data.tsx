import { Clock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { PERIODS, PLACES, recipients } from '@/lib/admin/notices/stored-data';

const LIST = '-my-3 divide-y divide-night-600/60 text-sm';

/** What the site stores, where and for how long, and who else sees it. */
export function StoredData() {
  const t = useTranslations('notices');
  return (
    <>
      <Panel title={t('brief.title')}>
        <p>{t('brief.text')}</p>
        <ButtonLink href="/profile/account" className="sm:self-start">
          {t('brief.toAccount')}
        </ButtonLink>
      </Panel>
      {(Object.keys(PLACES) as (keyof typeof PLACES)[]).map((place) => (
        <Panel key={place} title={t(`places.${place}`)}>
          <dl className={LIST}>
            {PLACES[place].map((item) => (
              <Entry key={item} title={t(`items.${item}.title`)}>
                <p>{t(`items.${item}.what`)}</p>
                <p className="mt-1.5 flex gap-2 text-muted">
                  <Clock className="mt-0.5 size-4 shrink-0 text-accent" />
                  {t(`items.${item}.kept`, PERIODS)}
                </p>
              </Entry>
            ))}
          </dl>
        </Panel>
      ))}
      <Panel title={t('recipients.title')}>
        <dl className={LIST}>
          {recipients().map((name) => (
            <Entry key={name} title={t(`recipients.items.${name}.title`)}>
              {t(`recipients.items.${name}.what`)}
            </Entry>
          ))}
        </dl>
      </Panel>
    </>
  );
}

function Entry({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="grid gap-x-6 gap-y-1 py-3 sm:grid-cols-[11rem_minmax(0,1fr)]">
      <dt className="font-bold">{title}</dt>
      <dd>{children}</dd>
    </div>
  );
}
