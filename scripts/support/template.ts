import { cpSync } from 'node:fs';

/**
 * Puts a copy of the migrated, stocked database that `npm test` has prepared into `folder`, which
 * is several seconds quicker than creating one. Outside `npm test` it does nothing.
 */
export function copyTemplateDatabase(folder: string): void {
  const template = process.env.TEST_TEMPLATE_DATABASE;
  if (template) {
    cpSync(template, folder, { recursive: true });
  }
}
