export { OfflineScreen as default } from '@/components/shell/offline-screen';

export const metadata = { robots: { index: false } };
