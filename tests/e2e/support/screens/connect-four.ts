import { column, FIRST_WINS, post, prepareMoves } from '../connect-four';
import { button, expect, open } from '../fixtures';
import { checksOn } from '../layout';

const API = '/api/connect-four';
const NAMES = ['Wilhelmine Wunderlampe X', 'Maximiliane Mustermann W'];
const RATED = {
  rated: true,
  public: true,
  timeControl: { initialSeconds: 3600, incrementSeconds: 5 },
};

export async function walkConnectFour(page, newVisitor) {
  const link = (name) => page.getByRole('link', { name }).first();
  const heading = (name) => page.getByRole('heading', { name });
  const { check, checkDialog } = checksOn(page, 'connect-four');

  await open(page, '/connect-four');
  await check('menu', link('Tagesaufgabe'));
  await link('An diesem Gerät').click();
  await page.getByText('sechs Stufen').click();
  await check('set-up against a bot', page.getByText('Der Bot beginnt'));
  await page.getByText('abwechselnd').click();
  await page.getByLabel('Erste Person').fill(NAMES[0]);
  await page.getByLabel('Zweite Person').fill(NAMES[1]);
  await check('set-up for two', button(page, 'Spiel starten'));
  await button(page, 'Spiel starten').click();
  await column(page, FIRST_WINS[0]).click();
  await check('local game', button(page, 'Pause'));
  await button(page, 'Pause').click();
  await check('pause', button(page, 'Neue Runde beginnen'));
  await button(page, 'Neue Runde beginnen').click();
  await check('replacing a game', heading('Offene Partie'));
  await button(page, 'Weiterspielen').click();
  for (const each of FIRST_WINS.slice(1)) {
    await column(page, each).click();
  }
  await check('local result', button(page, 'Nochmal'));
  await link('Analyse').click();
  await expect(heading('Analyse')).toBeVisible();
  await check('analysis', page.getByRole('status').getByText(NAMES[0]).first());

  await open(page, '/connect-four/puzzles');
  await check('puzzles', link('Die drei von heute'));
  await link('Rätsel 1 spielen').click();
  await check('puzzle', button(page, 'Lösung'));
  await button(page, 'Lösung').click();
  await check('solution', button(page, 'Nochmal'));

  await open(page, '/connect-four/online');
  await check('online menu', page.getByText('1500'));
  await link('Bullet').click();
  await check('pairing', page.getByText('um 1500'));
  await link('Abbrechen').click();
  await link('Spiel beitreten').click();
  await check('code form', button(page, 'Beitreten'));
  await link('Zurück').click();
  await link('Spiel erstellen').click();
  await page.getByLabel('Dein Name').fill(NAMES[0]);
  await page.getByText('Mit Uhr', { exact: true }).click();
  await check('new game', button(page, 'Spiel erstellen'));
  await button(page, 'Spiel erstellen').click();
  await check('lobby', button(page, 'Spiel abbrechen'));

  const rival = await newVisitor();
  const wish = { playerName: NAMES[1], fieldSize: { x: 7, y: 6 }, ...RATED };
  const { gameId, gameCode } = await post(rival, `${API}/games`, wish);
  const asRival = (action, body = {}) => post(rival, `${API}/games/${gameId}/${action}`, body);
  await open(page, `/connect-four/invite/${gameCode}`);
  await check('invitation', button(page, 'Beitreten'));
  await button(page, 'Beitreten').click();
  await checkDialog('calling off', button(page, 'Absagen'));
  await prepareMoves([rival, page], gameId, [3, 3, 4]);
  await asRival('chat', { text: 'Donaudampfschifffahrtsgesellschaft '.repeat(4) });
  await check('rated game', button(page, 'Spiel verlassen'));
  await button(page, /^Chat.*Donau/).click();
  await page.getByRole('log').getByText('Donau').click();
  await check('chat', button(page, 'Melden'));
  await page.keyboard.press('Escape');
  await asRival('offer-draw');
  await check('offer of a draw', button(page, 'Annehmen'));
  const { ended } = await asRival('resign');
  await check('online result', button(page, 'Revanche'));
  await post(rival, `${API}/join`, { playerName: NAMES[1], gameCode: ended.replayGameCode });
  await check('offer of a rematch', button(page, 'Ablehnen'));

  await post(rival, `${API}/games`, { ...wish, open: true });
  await open(page, '/connect-four/challenges');
  await check('challenges', page.getByText(NAMES[1]).first());
  await post(rival, '/api/account/sign-up', {
    name: `Host ${gameCode}`,
    password: 'correct horse',
  });
  const plan = { name: 'Donaudampfschifffahrts-Meisterschaft 24', pool: 'blitz', minutes: 60 };
  const { id } = await post(rival, `${API}/tournaments`, plan);
  await open(page, `/connect-four/tournaments/${id}`);
  await button(page, 'Mitspielen').click();
  await check('tournament', button(page, 'Pause machen'));
  await link('Zurück').click();
  await check('tournaments', page.getByText('Angemeldet'));

  await post(rival, '/api/account/delete', { password: 'correct horse' });
  await open(page, '/connect-four/players/me');
  await check('archive', page.getByText('Ehemaliger Spieler'));
  await open(page, '/connect-four/leaderboard');
  await check('leaderboard', page.getByRole('button', { name: 'Freunde' }));
  await open(page, '/connect-four/live');
  await check('live games', button(page, 'Aktualisieren'));
  await open(page, `/connect-four/players/${gameId}`);
  await check('unknown player', link('Zur Rangliste'));

  await open(page, '/connect-four/daily');
  await check("daily's lobby", button(page, 'Heutigen Versuch starten'));
  await button(page, 'Heutigen Versuch starten').click();
  await check('daily', button(page, 'Aufgeben'));
  await button(page, 'Aufgeben').click();
  await button(page.getByRole('dialog'), 'Aufgeben').click();
  await button(page, 'Weiter').click();
  await check("daily's result", page.getByText('Dein Ergebnis'));
  await page.getByRole('link', { name: 'Ansehen', exact: true }).click();
  await check('replay', button(page, 'Herunterladen'));
  await open(page, '/today');
  await check('calendar and week', page.getByText('(du)').first());
}
