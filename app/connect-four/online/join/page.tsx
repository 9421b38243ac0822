export { JoinForm as default } from '@/components/connect-four/join-form';
