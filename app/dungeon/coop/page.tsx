export { CoopMenu as default } from '@/components/dungeon/coop/coop-menu';
