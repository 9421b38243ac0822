import { measureDashboard } from './dashboard';
import { measureFirstVisits, measureSecondVisits } from './first-visit';
import { type Area, atMost, millisecondsFor } from './row';
import { scriptWeight } from './script-weight';

export const site: Area = async (server, browser) => {
  const hub = await scriptWeight(browser, server.url, (page) => page.goto('/'));

  await server.stop();
  const restartMs = await millisecondsFor(async () => {
    await server.start();
    await (await fetch(server.url)).text();
  });

  return [
    atMost(190, 'hub: gzipped JavaScript', hub, 'kB'),
    atMost(10, 'second start until the hub is served', restartMs / 1000, 's'),
    ...(await measureFirstVisits(browser, server.url)),
    ...(await measureSecondVisits(browser, server.url)),
    ...(await measureDashboard()),
  ];
};
