export { Game as default } from '@/components/raycaster/game';
