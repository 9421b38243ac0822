import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/platform/browser/api';

export function useOffers() {
  return useRead(client.query('/api/parties/games'), { hasTexts: true });
}
