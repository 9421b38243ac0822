import { previewOf } from '@/components/previews/metadata';

export const generateMetadata = () => previewOf('raycaster.daily');

export { Daily as default } from '@/components/raycaster/daily';
