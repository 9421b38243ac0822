import { metadataOf, PrivacyPage } from '@/components/notices/pages';

export const generateMetadata = () => metadataOf('privacy');

export default PrivacyPage;
