export { QuickStart as default } from '@/components/autobattler/menu/quick-start';
