import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { copyTemplateDatabase } from '../../scripts/support/template';

/** An empty database on the server in TEST_DATABASE_URL, or undefined if none is named. */
export async function createScratchDatabase() {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    return undefined;
  }
  const name = `spielkiste_${randomUUID().replaceAll('-', '')}`;
  const url = new URL(serverUrl);
  url.pathname = name;

  async function run(statement) {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  await run(`create database ${name}`);
  return { url: url.href, drop: () => run(`drop database ${name} with (force)`) };
}

/** A place for an embedded database. */
export function createScratchFolder() {
  const parent = mkdtempSync(join(tmpdir(), 'spielkiste-'));
  const folder = join(parent, 'postgres');
  copyTemplateDatabase(folder);
  return { folder, drop: () => rmSync(parent, { recursive: true }) };
}
