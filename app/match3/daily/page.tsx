import { previewOf } from '@/components/previews/metadata';

export const generateMetadata = () => previewOf('match3.daily');

export { Daily as default } from '@/components/match3/daily';
