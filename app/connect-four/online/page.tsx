export { OnlineMenu as default } from '@/components/connect-four/online-menu';
