import { JoinForm } from '@/components/dungeon/coop/join-form';

export default function Page() {
  return <JoinForm />;
}
