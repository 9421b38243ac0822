export { MapScreen as default } from '@/components/match3/map-screen';
