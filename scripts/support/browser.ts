import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap(
    (folder) => (folder ? [join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')] : []),
  ),
];

const INSTALL_LIMIT_MS = 5 * 60 * 1000;

/** The path of a Chromium or Chrome that starts, installing one if need be and if possible. */
export async function obtainBrowser(): Promise<string | undefined> {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    const works = await starts(CHROME_PATH);
    if (!works) {
      console.error(`CHROME_PATH is ${CHROME_PATH}, but no browser starts from there.`);
    }
    return works ? CHROME_PATH : undefined;
  }

  let found = await findBrowser();
  for (const command of installCommands()) {
    if (!found) {
      console.error(`No browser found. Trying: ${command}`);
      spawnSync(command, {
        shell: true,
        stdio: ['ignore', process.stderr, 'inherit'],
        timeout: INSTALL_LIMIT_MS,
      });
      found = await findBrowser();
    }
  }
  return found;
}

/** Chromium without a window around each page, in which most tests run faster. */
export async function findHeadlessShell(): Promise<string | undefined> {
  const [path] = locate('chromium-headless-shell').filter(existsSync);
  return path && (await starts(path)) ? path : undefined;
}

export async function launchBrowser(): Promise<Browser> {
  const executablePath = await obtainBrowser();
  if (!executablePath) {
    throw new Error('This needs Chromium or Chrome. Install one, or set CHROME_PATH.');
  }
  return chromium.launch({ executablePath });
}

async function findBrowser(): Promise<string | undefined> {
  const onPath = COMMANDS.flatMap(locate);
  for (const path of [...onPath, ...USUAL_PLACES, chromium.executablePath()].filter(existsSync)) {
    if (await starts(path)) {
      return path;
    }
  }
  return undefined;
}

/** Existing is not enough: Ubuntu's `chromium-browser` is a stub, and a download may lack libraries. */
async function starts(executablePath: string): Promise<boolean> {
  try {
    await (await chromium.launch({ executablePath, timeout: 60_000 })).close();
    return true;
  } catch {
    return false;
  }
}

function installCommands(): string[] {
  // `sudo -n` fails instead of waiting for a password.
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
  const byPackageManager = {
    'apt-get': `${asRoot}apt-get update && ${asRoot}apt-get install -y chromium`,
    dnf: `${asRoot}dnf install -y chromium`,
    apk: `${asRoot}apk add chromium`,
  };
  return [
    'npx playwright install --no-shell chromium',
    ...Object.entries(byPackageManager).flatMap(([manager, command]) =>
      locate(manager).length > 0 ? [command] : [],
    ),
  ];
}

function locate(command: string): string[] {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .filter(existsSync);
}
