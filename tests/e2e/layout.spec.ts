import { PHONE, test } from './support/fixtures';
import { SMALL_SCREENS } from './support/layout';
import { walkAutobattler } from './support/screens/autobattler';
import { walkConnectFour } from './support/screens/connect-four';
import { walkDungeon } from './support/screens/dungeon';
import { walkMatch3 } from './support/screens/match3';
import { walkParty } from './support/screens/party';
import { walkRaycaster } from './support/screens/raycaster';
import { walkSite } from './support/screens/site';

/** German, because its texts are the longest. */
const SMALL_PHONE = {
  ...PHONE,
  viewport: SMALL_SCREENS[0],
  locale: 'de-DE',
  reducedMotion: 'reduce',
};

for (const [name, walk] of Object.entries({
  'the site': walkSite,
  'a party': walkParty,
  'Connect Four': walkConnectFour,
  'Match-3': walkMatch3,
  'the auto-battler': walkAutobattler,
  'the raycaster': walkRaycaster,
  'the dungeon': walkDungeon,
})) {
  test(`on small phones, every control of ${name} can be pressed`, async ({ visitor }) => {
    await walk(await visitor(SMALL_PHONE), () => visitor(SMALL_PHONE));
  });
}
