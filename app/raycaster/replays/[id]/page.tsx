import { replayPreviewOf } from '@/components/previews/metadata';

export const generateMetadata = replayPreviewOf('raycaster');

export { RunReplay as default } from '@/components/raycaster/replay';
