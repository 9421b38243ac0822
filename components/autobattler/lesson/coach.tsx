import { useTranslations } from 'next-intl';
import { dismissStep, stepAt, useLesson } from '@/lib/games/autobattler/client/lesson';
import { Portrait } from '../art';
import { useGame } from '../context';
import styles from './coach.module.css';

const WATCH = { name: 'watch', part: undefined, isOptional: false } as const;

/** Says one thing at a time, where the standings will be, and lights up the part that it is about. */
export function Coach() {
  const t = useTranslations('autobattler.lesson');
  const dismissed = useLesson((lesson) => lesson.dismissed);
  const { name, part, isOptional } = useGame(({ state, holding, fight }) =>
    fight ? WATCH : stepAt(state.round, holding, dismissed),
  );
  return (
    <section aria-label={t('title')} data-points-at={part} className={styles.coach}>
      <Portrait kind="kauz" className={styles.face} />
      <p role="status" className="min-w-0 flex-1">
        <span key={name} className="block animate-rise">
          {t(name)}
        </span>
      </p>
      {isOptional && (
        <button key={name} type="button" onClick={() => dismissStep(name)} className={styles.ok}>
          {t('ok')}
        </button>
      )}
    </section>
  );
}
