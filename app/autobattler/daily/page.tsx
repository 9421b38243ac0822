import { previewOf } from '@/components/previews/metadata';

export const generateMetadata = () => previewOf('autobattler.daily');

export { Daily as default } from '@/components/autobattler/daily/daily';
