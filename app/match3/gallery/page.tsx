export { Gallery as default } from '@/components/match3/gallery';
