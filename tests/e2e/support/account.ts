import { randomUUID } from 'node:crypto';
import { button, expect } from './fixtures';

export const PASSWORD = 'correct horse';

/** The server is shared, so each test needs names of its own. */
export const freshName = (stem) => `${stem} ${randomUUID().slice(0, 8)}`;

export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const toProfile = (page) => page.getByRole('link', { name: /^Profile/ }).click();

/** Through the page, because only the browser can resolve the site's name. */
export function callApi(page, path, body = undefined, method = body ? 'POST' : 'GET') {
  const init = { method, body: JSON.stringify(body) };
  return page.evaluate(async (request) => (await fetch(...request)).json(), [path, init]);
}

async function submit(page, name, label) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, label).click();
  await expect(page.getByText('Signed in.')).toBeVisible();
}

/** On the profile page. Gives the recovery code. */
export async function signUp(page, name) {
  await submit(page, name, 'Create account');
  const code = await page.getByRole('dialog').getByRole('code').textContent();
  await button(page, 'I have noted it').click();
  return code;
}

export async function signIn(page, name) {
  await page.getByLabel('I have an account').check();
  await submit(page, name, 'Sign in');
}

/** Presses a button in the dialog that asks first, and waits until that is done. */
export async function confirm(page, label) {
  await button(page.getByRole('dialog'), label).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}
