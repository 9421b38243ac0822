export { Hub as default } from '@/components/shell/hub';
