import { post } from '../connect-four';
import { button, expect, open } from '../fixtures';
import { checksOn, stayWindowed } from '../layout';

export async function walkParty(page, newVisitor) {
  const { check, checkDialog } = checksOn(page, 'party');
  const heading = (name) => page.getByRole('heading', { name }).first();
  await stayWindowed(page);

  await open(page, '/party');
  await page.getByLabel('Dein Name').fill('Wilhelmine Wunderlich W');
  await check('start', button(page, 'Party eröffnen'));
  await button(page, 'Party eröffnen').click();
  await check('alone', button(page, 'Runde starten'));
  const code = page.url().split('/').at(-1);

  const friend = await newVisitor();
  const guest = checksOn(friend, "party, a guest's");
  await open(friend, `/party/${code}`);
  await friend.getByLabel('Dein Name').fill('Maximiliane Mustermann W');
  await guest.check('invitation', button(friend, 'Mitspielen'));
  await button(friend, 'Mitspielen').click();
  await guest.check('lobby', button(friend, 'Ich bin bereit'));
  await button(friend, 'Ich bin bereit').click();
  const { id } = await post(friend, '/api/parties/join', { code });
  await post(friend, `/api/parties/${id}/chat`, { text: 'Donaudampfschifffahrt'.repeat(3) });
  await friend.goto('about:blank');

  await page.getByRole('radio', { name: 'Nachtfeste' }).check();
  await check('choice', page.getByText('1 von 1 bereit'));
  await checkDialog('invitation', button(page, 'Einladen'));
  await checkDialog('settings', button(page, 'Einstellungen der Party'));
  await checkDialog("member's menu", page.getByRole('button', { name: /^Maximiliane.*Punkte/ }));

  await button(page, 'Runde starten').click();
  const sheet = page.getByRole('button', { name: /^Party/ });
  await check('race', button(page, 'Pause'));
  await sheet.click();
  await check('sheet', button(page, 'Runde beenden'));
  await page.getByRole('link', { name: 'Zur Seite der Party' }).click();
  await check('running round', page.getByRole('link', { name: 'Zurück zu deinem Spiel' }));
  await button(page, 'Runde beenden').click();
  await button(page, 'Jetzt beenden').click();
  await check('result', heading(/^Ergebnis von Runde 1/));
  await button(page, 'Abend mit der Siegerehrung beenden').click();
  await check('podium', button(page, 'Weiterspielen'));
  await page.goto(`/party/${code}/screen`);
  await expect(heading('Siegerehrung')).toBeVisible();
}
