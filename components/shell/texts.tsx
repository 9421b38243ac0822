import { NextIntlClientProvider } from 'next-intl';
import { getMessages } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { Messages } from '@/lib/catalogue/request-config';

interface TextsProps {
  readonly sections?: readonly (keyof Messages)[];
  readonly children: ReactNode;
}

/** Sends the browser the site's texts, and of all others only the sections named. */
export async function Texts({ sections = [], children }: TextsProps) {
  const all = await getMessages();
  const sent = (['site', 'titles', 'noticeLinks', ...sections] as const).map((name) => [
    name,
    all[name],
  ]);
  return (
    <NextIntlClientProvider messages={Object.fromEntries(sent)}>{children}</NextIntlClientProvider>
  );
}
