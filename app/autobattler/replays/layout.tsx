export { DailyTexts as default } from '@/components/autobattler/daily/texts';
