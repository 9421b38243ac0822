export { SoloMode as default } from '@/components/dungeon/solo-mode';
