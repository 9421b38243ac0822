'use client';

import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { useGet } from '@/components/ui/use-get';

interface PagedListProps<Item> {
  /** With a query, if only an empty one. Give the list this as its `key` too, so that it starts over. */
  readonly path: string;
  readonly whenEmpty: ReactNode;
  children(items: readonly Item[], refresh: () => void): ReactNode;
}

/** One page of a route that answers with items and a cursor. */
export function PagedList<Item>({ path, whenEmpty, children }: PagedListProps<Item>) {
  const t = useTranslations('admin.pages');
  const [cursors, setCursors] = useState<readonly string[]>([]);
  const asked = useGet<{ items: Item[]; cursor: string | null }>(
    cursors.length > 0 ? `${path}&cursor=${cursors.at(-1)}` : path,
  );
  return (
    <Loaded asked={asked}>
      {({ items, cursor }) => (
        <>
          {items.length > 0 ? children(items, asked[1]) : whenEmpty}
          <div className="flex gap-3 empty:hidden">
            {cursors.length > 0 && (
              <Button onClick={() => setCursors(cursors.slice(0, -1))}>
                <ChevronLeft />
                {t('newer')}
              </Button>
            )}
            {cursor && (
              <Button className="ml-auto" onClick={() => setCursors([...cursors, cursor])}>
                {t('older')}
                <ChevronRight />
              </Button>
            )}
          </div>
        </>
      )}
    </Loaded>
  );
}
