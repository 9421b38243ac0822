export { Daily as default } from '@/components/raycaster/daily';
