import { Info } from 'lucide-react';
import { useTranslations } from 'next-intl';

/** For a card whose own tap is taken: this one shows what hovering would. */
export function InfoButton({ name, onClick }: { name: string; onClick(): void }) {
  const t = useTranslations('autobattler.details');
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={t('about', { name })}
      onClick={onClick}
      className="absolute -top-1 -right-0.5 grid size-8 place-items-center"
    >
      <Info className="size-4.5 rounded-full bg-night-950/70 text-cream/90" />
    </button>
  );
}
