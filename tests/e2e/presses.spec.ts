import { button, expect, open, PHONE, test } from './support/fixtures';

/** Runs in the page. "Cover" lies on "Beneath", and goes at the event `until`. */
function stackButtons(until) {
  window.pressed = [];
  for (const name of ['Beneath', 'Cover']) {
    const control = Object.assign(document.createElement('button'), { textContent: name });
    control.style.cssText = 'position: fixed; inset: 300px auto auto 100px; padding: 40px';
    control.addEventListener('click', () => window.pressed.push(name));
    document.body.append(control);
  }
  const [beneath, cover] = [...document.body.children].slice(-2);
  if (until === 'pointerdown') {
    beneath.remove();
  }
  cover.addEventListener(until, () => cover.replaceWith(beneath));
}

test('a press lands only on what it was meant for', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.clock.install();
  await open(page, '/');
  // With the page's time standing still, no load on the machine makes a double tap too slow.
  await page.clock.pauseAt(Date.now() + 60_000);
  const pressed = () => page.evaluate(() => window.pressed);
  const tap = () => page.touchscreen.tap(150, 350);

  await test.step('a double tap does not reach what the first tap uncovers', async () => {
    await page.evaluate(stackButtons, 'click');
    await tap();
    await page.clock.runFor(150);
    await tap();
    await page.clock.runFor(250);
    expect(await pressed()).toEqual(['Cover']);
  });

  await test.step('a moment later it counts, as often as it is tapped', async () => {
    await tap();
    await page.clock.runFor(100);
    await tap();
    await expect.poll(pressed).toEqual(['Cover', 'Beneath', 'Beneath']);
    await button(page, 'Beneath').evaluate((control) => control.remove());
    await page.clock.runFor(400);
  });

  await test.step('a tap does not click what appears before the finger lifts', async () => {
    await page.evaluate(stackButtons, 'pointerdown');
    await tap();
    await page.clock.runFor(400);
    expect(await pressed()).toEqual([]);
    await tap();
    await expect.poll(pressed).toEqual(['Beneath']);
  });

  await test.step('a click beside a dialog closes it, unless it is half of a double click', async () => {
    await button(page, 'Settings').dblclick();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.mouse.click(3, 3);
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});
