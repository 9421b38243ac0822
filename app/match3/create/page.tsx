export { CreateScreen as default } from '@/components/match3/editor/create-screen';
