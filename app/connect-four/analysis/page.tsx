export { Analysis as default } from '@/components/connect-four/analysis/analysis';
