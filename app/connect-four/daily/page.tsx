import { previewOf } from '@/components/previews/metadata';

export const generateMetadata = () => previewOf('connect-four.daily');

export { Daily as default } from '@/components/connect-four/daily/daily';
