'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { useRead } from '@/components/ui/use-read';
import { range } from '@/lib/engine/math';
import type { Query } from '@/lib/platform/browser/client';

interface Props<Answer> {
  /** Pages count from 1. */
  queryFor(page: number): Query<Answer>;
  children(answer: Answer): ReactNode;
}

/** A list that grows by a page at the press of a button. */
export function Pages<Answer extends { hasMore: boolean }>(props: Props<Answer>) {
  const [count, setCount] = useState(1);
  return range(count).map((index) => (
    <Page
      key={index}
      {...props}
      page={index + 1}
      onMore={index + 1 === count ? () => setCount(count + 1) : undefined}
    />
  ));
}

function Page<Answer extends { hasMore: boolean }>({
  queryFor,
  children,
  page,
  onMore,
}: Props<Answer> & { page: number; onMore: (() => void) | undefined }) {
  const t = useTranslations('match3.challengeList');
  return (
    <Loaded asked={useRead(queryFor(page))}>
      {(answer) => (
        <>
          {children(answer)}
          {answer.hasMore && onMore && <Button onClick={onMore}>{t('more')}</Button>}
        </>
      )}
    </Loaded>
  );
}
