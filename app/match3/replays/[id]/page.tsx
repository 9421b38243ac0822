import { replayPreviewOf } from '@/components/previews/metadata';

export const generateMetadata = replayPreviewOf('match3');

export { DailyReplay as default } from '@/components/match3/replay';
