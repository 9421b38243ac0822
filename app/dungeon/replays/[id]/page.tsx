import { replayPreviewOf } from '@/components/previews/metadata';

export const generateMetadata = replayPreviewOf('dungeon');

export { DailyReplay as default } from '@/components/dungeon/daily/replay';
