import { callApi, confirm, link } from './support/account';
import { PLAIN, startForTwo } from './support/connect-four';
import { button, expect, expectAccessible, open, openAsAdmin, test } from './support/fixtures';

const NOTICE = '/api/admin/notices/legal';

test('an admin publishes a notice, which stays text, and loses no draft to a reload or a rival', async ({
  visitor,
}) => {
  const [admin, reader] = [await visitor(PLAIN), await visitor({ ...PLAIN, locale: 'de-DE' })];
  const text = '<img src=x onerror=alert(1)> {name}\nStreet 1';
  await openAsAdmin(admin, '/admin/notices');
  const legal = admin.getByRole('region', { name: 'Legal notice' });
  const english = legal.getByLabel('English', { exact: true });
  const otherTab = await admin.context().newPage();
  await open(otherTab, '/admin/notices');
  await english.fill(text);
  const otherLegal = otherTab.getByRole('region', { name: 'Legal notice' });
  await expect(otherLegal.getByLabel('English', { exact: true })).toHaveValue(text);
  await otherTab.close();
  await admin.reload();
  await expect(english).toHaveValue(text);

  const { revision } = await callApi(admin, NOTICE);
  await callApi(admin, NOTICE, { revision, texts: { en: `Rival ${revision}`, de: '' } }, 'PUT');
  await button(legal, 'Publish').click();
  await expect(legal.getByLabel('Published now, in English')).toHaveValue(`Rival ${revision}`);
  await expectAccessible(admin);
  await button(legal, 'Replace it with mine').click();
  await expect(legal.getByText('Published on')).toBeVisible();

  await english.fill('A slip');
  await button(legal, 'Discard draft').click();
  await confirm(admin, 'Discard draft');
  await expect(english).toHaveValue(text);

  await open(reader, '/');
  await link(reader, 'Impressum').click();
  await expect(reader.locator('main [lang=en]')).toHaveText(text, { useInnerText: true });
  await link(reader, 'Datenschutz').click();
  await expect(reader.getByText('spielkiste_device')).toBeVisible();
  await expectAccessible(reader);
});

test('a game that fills a small screen keeps its height, and has the links in the settings', async ({
  visitor,
}) => {
  const page = await visitor({ ...PLAIN, viewport: { width: 667, height: 320 } });
  await startForTwo(page);
  await expect(page.getByRole('contentinfo')).toBeHidden();
  await button(page, 'Settings').click();
  await link(page, 'Privacy').click();
  await expect(page.getByRole('heading', { name: 'In your browser' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the dashboard warns of a proxy and a failed backup, and backs up on demand', async ({
  visitor,
}) => {
  const page = await visitor(PLAIN);
  const failure = { at: 0, reason: 'The disk is full.' };
  const json = { untrustedProxy: '10.0.0.1', backups: { last: null, failure } };
  await page.route('/api/admin/host', (route) => route.fulfill({ json }));
  await page.route('/api/admin/backups', (route) => {
    json.backups = { last: { file: '/data/one.tgz', madeAt: 0, bytes: 4_560_000 }, failure: null };
    return route.fulfill({ json });
  });
  await openAsAdmin(page, '/admin');
  await expect(page.getByText('--trust-proxy 10.0.0.1')).toBeVisible();
  await expect(page.getByText(failure.reason)).toBeVisible();

  await button(page, 'Back up now').click();
  await expect(page.getByRole('region', { name: 'Backups' })).toContainText('4.56 MB/data/one.tgz');
  await expect(page.getByText(failure.reason)).toBeHidden();
});
