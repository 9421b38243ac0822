import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'API' };

export { ApiPage as default } from '@/components/api-docs/api-page';
