import '@fontsource-variable/inter';
import '@fontsource/jersey-10';
import './globals.css';
import type { Metadata, Viewport } from 'next';
import { headers } from 'next/headers';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { previewOf } from '@/components/previews/metadata';
import { Footer } from '@/components/shell/footer';
import { Header } from '@/components/shell/header';
import { Texts } from '@/components/shell/texts';
import { Visitor } from '@/components/shell/visitor';
import { APP_COLOUR } from '@/lib/catalogue/app-icons';
import { PLAYER_KEY } from '@/lib/platform/browser/stored-player';
import { requestOrigin } from '@/lib/platform/site/origin';

/** The first use of `Intl` loads its tables. This has it happen while the scripts download. */
const WAKE_INTL = 'setTimeout(() => new Intl.NumberFormat())';

/** Before the first paint, since a page's HTML is the same for everyone. */
const MARK_RETURNING = `try { const last = JSON.parse(localStorage.getItem('${PLAYER_KEY}')), page = document.documentElement; page.toggleAttribute('data-returning', !!last); page.toggleAttribute('data-named', !!last.hasChosenName) } catch {}`;

export const viewport: Viewport = { themeColor: APP_COLOUR, colorScheme: 'dark' };

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('site.hub');
  return {
    title: { default: 'Spielkiste', template: '%s · Spielkiste' },
    description: t('lead'),
    metadataBase: await requestOrigin(),
    ...(await previewOf('site')),
  };
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  const nonce = (await headers()).get('X-Nonce') ?? undefined;
  return (
    <html lang={await getLocale()} suppressHydrationWarning>
      <body className="flex min-h-dvh flex-col font-sans antialiased">
        <script nonce={nonce}>{MARK_RETURNING}</script>
        <Texts>
          <Visitor />
          <Header />
          <main className="flex flex-1 flex-col">{children}</main>
          <Footer />
        </Texts>
        <script nonce={nonce}>{WAKE_INTL}</script>
      </body>
    </html>
  );
}
