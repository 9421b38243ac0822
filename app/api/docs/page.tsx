import type { Metadata } from 'next';
import { ApiReference } from '@/components/api-docs/api-reference';
import { apiAreas } from '@/lib/catalogue/api-areas';
import { describeApi } from '@/lib/platform/api/openapi';

export const metadata: Metadata = { title: 'API' };

export default function Page() {
  return <ApiReference document={describeApi(apiAreas)} />;
}
