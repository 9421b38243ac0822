export { TrialList as default } from '@/components/raycaster/trials/trial-list';
