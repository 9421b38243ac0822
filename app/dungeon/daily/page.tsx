import { previewOf } from '@/components/previews/metadata';

export const generateMetadata = () => previewOf('dungeon.daily');

export { Daily as default } from '@/components/dungeon/daily/daily';
