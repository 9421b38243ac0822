import { useTranslations } from 'next-intl';
import { Choice } from '@/components/ui/fields';
import { framesFor } from '@/lib/games/dungeon/client/art/creatures';
import type { Sprite } from '@/lib/games/dungeon/client/art/sprite';
import { DIFFICULTY_IDS, type Difficulty } from '@/lib/games/dungeon/content/difficulties';
import type { SoloSave } from '@/lib/games/dungeon/solo-save';
import { Pixels } from './pixels';

const MASCOTS = { easy: 'slime', medium: 'skeleton', hard: 'knight', hellish: 'imp' } as const;

interface Props {
  readonly difficulty: Difficulty;
  readonly records?: SoloSave['records'];
  onChange(difficulty: Difficulty): void;
}

export function DifficultyChoice({ difficulty, records = {}, onChange }: Props) {
  const t = useTranslations('dungeon');
  const options = DIFFICULTY_IDS.map((value) => ({
    value,
    label: (
      <>
        <Pixels
          sprite={framesFor(MASCOTS[value]).idle[0] as Sprite}
          className="mb-1 h-10 short:h-7"
        />
        {t(`difficulties.${value}.name`)}
      </>
    ),
    detail: records[value] ? t('menu.record', { depth: records[value] }) : undefined,
  }));

  return (
    <>
      <Choice<Difficulty>
        label={t('menu.difficulty')}
        value={difficulty}
        options={options}
        onChange={onChange}
      />
      <p className="min-h-10 text-muted text-sm short:min-h-0">
        {t(`difficulties.${difficulty}.text`)}
      </p>
    </>
  );
}
