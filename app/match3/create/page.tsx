import { CreateScreen } from '@/components/match3/editor/create-screen';
import { Texts } from '@/components/shell/texts';

export default function Page() {
  return (
    <Texts sections={['match3', 'match3Editor']}>
      <CreateScreen />
    </Texts>
  );
}
