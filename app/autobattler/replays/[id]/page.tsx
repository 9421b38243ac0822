import { replayPreviewOf } from '@/components/previews/metadata';

export const generateMetadata = replayPreviewOf('autobattler');

export { DailyReplay as default } from '@/components/autobattler/daily/replay';
