'use client';

import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { useRead } from '@/components/ui/use-read';
import type { Query } from '@/lib/platform/browser/client';

interface PagedListProps<Item> {
  /** Give the list a `key` that changes with its filters, so that it starts over. */
  pageAfter(cursor: string | undefined): Query<{ items: Item[]; cursor: string | null }>;
  readonly whenEmpty: ReactNode;
  children(items: readonly Item[], refresh: () => void): ReactNode;
}

/** One page of a route that answers with items and a cursor. */
export function PagedList<Item>({ pageAfter, whenEmpty, children }: PagedListProps<Item>) {
  const t = useTranslations('admin.pages');
  const [cursors, setCursors] = useState<readonly string[]>([]);
  const asked = useRead(pageAfter(cursors.at(-1)), { hasTexts: true });
  return (
    <Loaded asked={asked}>
      {({ items, cursor }) => (
        <>
          {items.length > 0 ? children(items, asked.reload) : whenEmpty}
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
