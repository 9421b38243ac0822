import { createElement } from 'react';
import { expect, test } from 'vitest';
import { ReportList } from '@/components/admin/report-list';
import admin from '@/lib/admin/messages/de.json';
import site from '@/lib/platform/messages/de.json';
import { textOf } from '../../support/render';

test.each([
  [{ id: 'bo', name: 'Bo' }, 'Gemeldet von Bo, '],
  [null, 'Gemeldet von einer gelöschten Person, '],
])('a report names its reporter %o in proper German', (reporter, expected) => {
  const player = { id: 'ada', name: 'Ada' };
  const reports = [{ id: 1, player, reporter, quote: 'Ada', createdAt: 0, verdict: null }];
  expect(textOf(createElement(ReportList, { reports }), 'de', { admin, site })).toContain(expected);
});
