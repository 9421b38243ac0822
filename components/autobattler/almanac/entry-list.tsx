import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { COMPACT_BOX } from '@/components/ui/fields';
import { ENTRIES, type Entry, search } from '@/lib/games/autobattler/client/almanac';
import styles from './almanac.module.css';
import { EntryPage } from './entry-page';
import { GroupedTiles } from './tiles';

/** A chapter's entries beside the open one. On a narrow screen, that takes their place. */
export function EntryList({ chapter }: { chapter: Entry['chapter'] }) {
  const t = useTranslations('autobattler.almanac');
  const language = useLocale();
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState<Entry>();
  const found = search(ENTRIES[chapter], query, language);
  const shown = chosen ?? found[0];

  // The pressed tile may be hidden or gone afterwards, so the focus goes along, and comes back.
  const page = useRef<HTMLElement>(null);
  const opener = useRef<Element>(null);
  useEffect(() => {
    const target = chosen ? page.current : opener.current;
    if (target instanceof HTMLElement) {
      target.focus();
    }
  }, [chosen]);

  function open(entry: Entry): void {
    opener.current = document.activeElement;
    setChosen(entry);
  }

  function type(text: string): void {
    opener.current = null;
    setChosen(undefined);
    setQuery(text);
  }

  return (
    <div className={styles.spread} data-open={chosen !== undefined}>
      <div className={styles.list}>
        <input
          type="search"
          aria-label={t('search')}
          placeholder={t('search')}
          value={query}
          onChange={({ target }) => type(target.value)}
          className={clsx(
            COMPACT_BOX,
            'shrink-0 px-3 placeholder:text-muted/75 placeholder:text-sm',
          )}
        />
        <GroupedTiles entries={found} isPressed={({ id }) => id === chosen?.id} onPress={open} />
        {found.length === 0 && (
          <p role="status" className="wrap-anywhere p-4 text-center text-muted">
            {t('nothing', { query })}
          </p>
        )}
      </div>
      {shown && (
        <section
          key={shown.id}
          ref={page}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
          tabIndex={0}
          aria-label={t('entry')}
          className={styles.page}
        >
          <button
            type="button"
            onClick={() => setChosen(undefined)}
            className={clsx(styles.action, 'self-start sm:hidden!')}
          >
            <ArrowLeft />
            {t('list')}
          </button>
          <EntryPage entry={shown} onOpen={setChosen} />
        </section>
      )}
    </div>
  );
}
