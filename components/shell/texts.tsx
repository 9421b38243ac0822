import { NextIntlClientProvider } from 'next-intl';
import { getMessages } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { CatalogueGame } from '@/lib/catalogue/games';

/** Sends the browser the site's texts and those of at most one game. */
export async function Texts({
  game,
  children,
}: {
  game?: CatalogueGame['name'];
  children: ReactNode;
}) {
  const messages = await getMessages();
  return (
    <NextIntlClientProvider
      messages={{ site: messages.site, ...(game && { [game]: messages[game] }) }}
    >
      {children}
    </NextIntlClientProvider>
  );
}
