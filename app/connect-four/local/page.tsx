export { LocalMode as default } from '@/components/connect-four/local-mode';
