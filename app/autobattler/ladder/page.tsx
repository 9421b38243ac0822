export { LadderScreen as default } from '@/components/autobattler/ladder/ladder-screen';
