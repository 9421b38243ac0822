export { ProgressPage as default } from '@/components/profile/progress-page';
