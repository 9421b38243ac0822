import { freshName, PASSWORD } from '../account';
import { post } from '../connect-four';
import { ADMIN_PASSWORD, button, expect, open } from '../fixtures';
import { checksOn } from '../layout';

export async function walkSite(page, newVisitor) {
  const link = (name) => page.getByRole('link', { name }).first();
  const { check, checkDialog } = checksOn(page, 'site');

  await open(page, '/');
  await check('menu', link('Spielen'));
  await checkDialog('settings', button(page, 'Einstellungen'));

  await link(/^Profil/).click();
  await check("guest's profile", link('Deine Partien und Statistik'));
  await page.getByLabel('Name', { exact: true }).fill(freshName('Wilhelmine Wund'));
  await page.getByLabel('Passwort').fill(PASSWORD);
  await button(page, 'Konto anlegen').click();
  await check('recovery code', button(page, 'Ist notiert'));
  await button(page, 'Ist notiert').click();
  await link('Konto').click();
  await check('account', button(page, 'Überall abmelden'));
  await checkDialog('new password', button(page, 'Passwort ändern'));
  await checkDialog('deletion', button(page, 'Alle meine Daten löschen'));

  const friend = await newVisitor();
  const { id } = (await post(page, '/api/guest')).player;
  const { player } = await post(friend, '/api/account/name', { name: 'Maximiliane Mustermann W' });
  await link('Freunde').click();
  await post(friend, '/api/friends', { id });
  await check('friend request', button(page, 'Annehmen'));
  await checkDialog("friend's menu", button(page, /^Mehr zu/));
  await button(page, 'Annehmen').click();
  await check('friends', page.getByText('Zusammen spielen'));

  await button(page, 'Abmelden').click();
  await expect(button(page, 'Abmelden')).toBeHidden();
  await post(friend, `/api/friends/${id}/report`, { note: 'Donaudampfschifffahrt '.repeat(4) });
  await open(page, '/admin');
  await page.getByLabel('Name').fill('admin');
  await page.getByLabel('Passwort').fill(ADMIN_PASSWORD);
  await check('sign-in for admins', button(page, 'Anmelden'));
  await button(page, 'Anmelden').click();
  await check('dashboard', page.getByRole('table').first());
  await open(page, `/admin/players/${id}`);
  await check("player's file", link(player.name));
}
