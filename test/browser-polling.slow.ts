// Pages that read again and again, while the server fails and after it has recovered.
import { emptyDatabase, hosted, signUp, until } from './support/index.js';
import { browsers, describeInBrowser } from './support/pages.js';

const FAULT = {
  status: 500,
  contentType: 'application/problem+json',
  json: { status: 500, code: 'internal-error' },
};
const CUP = { name: 'Cup', game: 'rpsls', format: 'swiss', visibility: 'public' };

describeInBrowser('a page that polls', () => {
  const open = browsers();
  let server, ann;
  beforeAll(async () => {
    server = await hosted(await emptyDatabase());
    ann = await signUp(server, 'Ann');
  });

  it.each([
    ['a list', () => 'tournaments', /· 0 players/, /· 2 players/],
    ['a tournament', (id) => `tournament/${id}`, /0 players so far/, /2 players so far/],
  ])('keeps %s on show through lasting 500s, and then catches up', async (_, path, was, now) => {
    const { id } = await ann.ok('POST', '/v1/tournaments', CUP);
    const page = await open(`${server.url}/#/${path(id)}`, { player: ann });
    await page.getByText(was).waitFor();
    let faults = 0;
    await page.route(/v1\/tournaments/, (route) => route.fulfill(FAULT).then(() => faults++));
    // This ends the request that was already held.
    await ann.ok('POST', `/v1/tournaments/${id}/join`);
    await until(() => faults > 8, 30_000);
    await page.getByRole('main').getByText('Cup').first().waitFor();
    await (await signUp(server)).ok('POST', `/v1/tournaments/${id}/join`);
    await page.unrouteAll({ behavior: 'wait' });
    await page.getByText(now).waitFor();
  });
});
