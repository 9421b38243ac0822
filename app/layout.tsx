import '@fontsource-variable/inter';
import '@fontsource/jersey-10';
import './globals.css';
import type { Metadata, Viewport } from 'next';
import { headers } from 'next/headers';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Footer } from '@/components/shell/footer';
import { Header } from '@/components/shell/header';
import { Texts } from '@/components/shell/texts';
import { Visitor } from '@/components/shell/visitor';
import { APP_COLOUR } from '@/lib/catalogue/app-icons';

/** The first use of `Intl` loads its tables. This has it happen while the scripts download. */
const WAKE_INTL = 'setTimeout(() => new Intl.NumberFormat())';

export const viewport: Viewport = { themeColor: APP_COLOUR, colorScheme: 'dark' };

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('site.hub');
  return { title: { default: 'Spielkiste', template: '%s · Spielkiste' }, description: t('lead') };
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang={await getLocale()}>
      <body className="flex min-h-dvh flex-col font-sans antialiased">
        <Texts>
          <Visitor />
          <Header />
          <main className="flex flex-1 flex-col">{children}</main>
          <Footer />
        </Texts>
        <script nonce={(await headers()).get('X-Nonce') ?? undefined}>{WAKE_INTL}</script>
      </body>
    </html>
  );
}
