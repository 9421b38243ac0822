import { useTranslations } from 'next-intl';
import { range } from '@/lib/engine/math';
import type { Board, Tag } from '@/lib/games/connect-four/rules/board';

/** The position for screen readers, which cannot see the canvas. Rows count from the bottom. */
export function BoardTable({
  board,
  names,
}: {
  board: Board;
  names: Readonly<Record<Tag, string>>;
}) {
  const t = useTranslations('connect-four.board');
  const columns = range(board.size.x);
  return (
    <div className="sr-only">
      <table>
        <caption>{t('table')}</caption>
        <thead>
          <tr>
            <th scope="col">{t('rowHeading')}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t('columnHeading', { column: column + 1 })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(board.size.y).map((row) => (
            <tr key={row}>
              <th scope="row">{board.size.y - row}</th>
              {columns.map((column) => {
                const tag = board.rows[row]?.[column];
                return (
                  <td key={column}>{tag ? t(`disc${tag}`, { name: names[tag] }) : t('empty')}</td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
