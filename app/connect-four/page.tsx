export { ModeMenu as default } from '@/components/connect-four/mode-menu';
