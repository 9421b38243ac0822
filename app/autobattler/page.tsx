export { Splash as default } from '@/components/autobattler/menu/splash';
