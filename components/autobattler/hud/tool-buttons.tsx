import { Bookmark, BookOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePlay } from '../context';
import styles from './traits.module.css';

const TOOLS = [
  ['units', 'title', BookOpen],
  ['planner', 'planner', Bookmark],
] as const;

export function ToolButtons() {
  const t = useTranslations('autobattler.almanac');
  const { almanac } = usePlay();
  return (
    <div className={styles.tools}>
      {TOOLS.map(([chapter, label, Icon]) => (
        <button
          key={chapter}
          type="button"
          aria-label={t(label)}
          onClick={() => almanac.setState(chapter, true)}
          className={styles.tool}
        >
          <Icon />
          <span>{t(label)}</span>
        </button>
      ))}
    </div>
  );
}
