import { WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { MenuCard } from '@/components/ui/menu-card';
import { OFFLINE_FALLBACK, OFFLINE_GAMES } from '@/lib/catalogue/offline-pages';
import { Picture } from './picture';
import { RetryButton } from './retry-button';

/** The service worker shows this at the address of any page that needs the network. */
export function OfflineScreen() {
  const t = useTranslations();
  return (
    <div className="m-auto flex w-full max-w-3xl animate-rise flex-col items-center gap-4 px-4 pb-6 short:gap-2 short:pb-2">
      <h1 className="title flex items-center gap-3 text-4xl short:text-4xl! sm:text-5xl">
        <WifiOff className="size-8 shrink-0 text-accent" />
        {t('site.offline.title')}
      </h1>
      <p className="text-center short:text-sm text-muted">{t('site.offline.text')}</p>
      <ul className="grid w-full gap-3 sm:grid-cols-2">
        {OFFLINE_GAMES.map(({ name, href }) => (
          <li key={name} data-game={name} className="grid">
            <MenuCard
              href={href}
              title={t(`titles.${name}`)}
              text={t(`site.offline.games.${name}`)}
              icon={
                <Picture
                  src={`/pictures/${name}.webp`}
                  alt=""
                  width={1280}
                  height={800}
                  className="aspect-square rounded-2xl object-cover"
                />
              }
            />
          </li>
        ))}
      </ul>
      <RetryButton ownPath={OFFLINE_FALLBACK} />
    </div>
  );
}
