export { RunReplay as default } from '@/components/raycaster/replay';
