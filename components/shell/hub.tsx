import { useTranslations } from 'next-intl';
import { games } from '@/lib/catalogue/games';
import { GameCards } from './game-cards';
import { Texts } from './texts';

export function Hub() {
  const t = useTranslations();
  const cards = games.map(({ name, quickStart }) => ({
    name,
    quickStart,
    title: t(`${name}.card.title`),
    tagline: t(`${name}.card.tagline`),
    facts: t(`${name}.card.facts`).split(' · '),
    picture: t(`${name}.card.picture`),
    quickStartLabel: t(`${name}.card.quickStart`),
  }));

  return (
    <div className="mx-auto flex w-full max-w-6xl flex-1 flex-col px-4">
      <div className="my-auto flex flex-col gap-7 py-4 tight:gap-3 tight:py-0 short:gap-3 short:py-1">
        <div className="returning:sr-only">
          <h1 className="title text-[2.75rem] tight:text-4xl short:text-5xl sm:text-7xl">
            {t.rich('site.hub.title', {
              accent: (words) => <span className="text-accent">{words}</span>,
            })}
          </h1>
          <p className="mt-2 short:hidden tight:hidden text-muted sm:text-lg">
            {t('site.hub.lead')}
          </p>
        </div>
        <Texts sections={['today']}>
          <GameCards cards={cards} />
        </Texts>
      </div>
      <p className="pt-2 text-center text-muted text-sm short:hidden">{t('site.hub.footer')}</p>
    </div>
  );
}
