import { emptyDatabase, gemfall, hosted, pair, signUp } from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { beat, ratingsAfter } from './support/rated.js';

const MARKUP = '<b>Bo</b> the Unreasonably Long of Name';

let server, ann, bo, first;
beforeAll(async () => {
  server = await hosted(await emptyDatabase());
  [ann, bo] = [await signUp(server, 'Ann'), await signUp(server, MARKUP)];
  first = await beat(ann, bo, { visibility: 'public' });
  for (const winner of [ann, bo, ann]) {
    const match = await beat(winner, winner === ann ? bo : ann, { game: 'gwent' });
    await ratingsAfter(ann, match);
  }
});

const inConsole = (args, input, token = '') =>
  gemfall([...args, '--server', server.url], { input, env: { GEMFALL_TOKEN: token } });

it('prints a leaderboard in the console', async () => {
  const { stdout } = await inConsole(['leaderboard', 'rpsls'], '', ann.token);
  expect(stdout).toMatch(/1 +1662\? +290 +1 +Ann\n +2 +1338\? +290 +1 +<b>Bo/);
});

describeInBrowser('ratings in Chromium', () => {
  const open = browsers();

  it('shows the change at the end, and leads on to a profile and a leaderboard', async () => {
    const page = await open(`${server.url}/#/match/${first.id}`, { player: ann });
    const changes = page.getByRole('group', { name: 'Ratings' });
    await changes.getByText('1662 +162').waitFor();
    await expectAccessible(page);

    await changes.getByRole('link', { name: MARKUP }).click();
    await page.getByRole('heading', { name: MARKUP }).waitFor();
    await page
      .getByRole('img', { name: /Rating over time: 1338 on/ })
      .nth(1)
      .waitFor();
    const past = page.getByRole('region', { name: 'Past matches' }).getByRole('link');
    await past.first().waitFor();
    expect(await past.count()).toBe(4);
    expect(await past.first().textContent()).toMatch(/^Ann.*−\d+Lost$/);
    await expectAccessible(page);

    await page.getByRole('link', { name: /^Rock/ }).click();
    await page.getByRole('row', { name: '1 Ann 1662? ±290 1' }).waitFor();
    await expectAccessible(page);
  });

  it('shows a visitor the leaderboard, and as a guest only public matches', async () => {
    const page = await open(`${server.url}/#/`);
    await page.getByRole('link', { name: 'Ranks' }).click();
    await page.getByRole('link', { name: 'Ann', exact: true }).click();
    await button(page, 'Go on as a guest').click();
    const past = page.getByRole('region', { name: 'Past matches' }).getByRole('link');
    await past.first().waitFor();
    expect(await past.count()).toBe(1);
  });
});

// Last, because its winner ties with Ann on the leaderboard.
it('prints the change at the end of a console match', async () => {
  const [cy, di] = [await signUp(server, 'Cy'), await signUp(server, 'Di')];
  const match = await pair(cy, di, { game: 'rpsls' });
  const { stdout } = await inConsole(['play', '--resume', match.id], 'resign\n', cy.token);
  expect(stdout).toContain('Ratings: you 1338 (−162), Di 1662 (+162).');
});
