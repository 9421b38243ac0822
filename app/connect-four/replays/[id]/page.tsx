import { replayPreviewOf } from '@/components/previews/metadata';

export const generateMetadata = replayPreviewOf('connect-four');

export { DailyReplay as default } from '@/components/connect-four/daily/replay';
