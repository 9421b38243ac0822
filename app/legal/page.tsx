import { LegalPage, metadataOf } from '@/components/notices/pages';

export const generateMetadata = () => metadataOf('legal');

export default LegalPage;
