export { TrialPage as default } from '@/components/raycaster/trials/trial-page';
