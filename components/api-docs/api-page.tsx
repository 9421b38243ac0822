'use client';

import dynamic from 'next/dynamic';
import { LoadingScreen, MenuScreen } from '@/components/ui/screens';

const ApiViewer = dynamic(() => import('./api-viewer'), {
  ssr: false,
  loading: () => <LoadingScreen />,
});

/** Like the OpenAPI document, it is in English. */
export function ApiPage() {
  return (
    <MenuScreen title="Spielkiste API" backHref="/" isWide>
      <p lang="en" className="text-muted">
        Requests from this page are real, and are made as you. For programs:{' '}
        <a href="/api/openapi.json" className="text-accent underline underline-offset-4">
          openapi.json
        </a>
      </p>
      <ApiViewer />
    </MenuScreen>
  );
}
