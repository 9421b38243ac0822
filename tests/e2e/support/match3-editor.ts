import { cellButton } from '../../../scripts/match3/board-page';
import { button, expect } from './fixtures';
import { swipe } from './match3';

export function brush(page, name) {
  return page.getByRole('radio', { name, exact: true });
}

async function middleOf(page, [x, y]) {
  const box = await cellButton(page, { x, y }).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** One quick stroke from cell to cell, each given as `[x, y]`. */
export async function paintByMouse(page, from, to) {
  await cellButton(page, { x: from[0], y: from[1] }).hover();
  await page.mouse.down();
  const { x, y } = await middleOf(page, to);
  await page.mouse.move(x, y);
  await page.mouse.up();
}

export async function paintByTouch(page, from, to) {
  await cellButton(page, { x: from[0], y: from[1] }).scrollIntoViewIfNeeded();
  await swipe(page, await middleOf(page, from), await middleOf(page, to));
}

/** The names of a row's cells, without their places. */
export function expectRow(page, y, names) {
  const cells = page.getByRole('button', { name: new RegExp(`, \\w+ ${y + 1}, \\w+ \\d+$`) });
  const labels = () =>
    cells.evaluateAll((all) =>
      all.map(({ ariaLabel }) => ariaLabel.replace(/(, \w+ \d+){2}$/, '')),
    );
  return expect.poll(labels).toEqual(names);
}

export function confirm(page, title, answer) {
  return button(page.getByRole('dialog', { name: title }), answer).click();
}
