export { AdminSignIn as default } from '@/components/admin/admin-sign-in';
