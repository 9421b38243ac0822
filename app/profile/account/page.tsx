export { AccountPage as default } from '@/components/profile/account-page';
