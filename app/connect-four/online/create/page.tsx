export { CreateForm as default } from '@/components/connect-four/create-form';
