import {
  anonymous,
  emptyDatabase,
  GEMFALL,
  gemfall,
  hosted,
  itOnPostgres,
  launch,
  operator,
  OPERATOR_TOKEN,
  pair,
  scratchFolder,
  signUp,
  until,
  verdict,
} from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { pathOf, started } from './support/tournaments.js';

let settings, server;
beforeAll(async () => (server = await hosted((settings = await emptyDatabase()))));

const players = (...names) => Promise.all(names.map((name) => signUp(server, name)));
const tagOf = ({ id }) => `#${id.slice(0, 6)}`;
const suspend = ({ id }) => operator(server).ok('PATCH', `/v1/players/${id}`, { suspended: true });

describeInBrowser('moderation in the browser', () => {
  const open = browsers();

  it('lets the operator moderate, with the token in no URL or storage', async () => {
    const [rude, bob] = await players('<b>Rude</b>', 'Bob');
    const match = await pair(rude, bob, { game: 'rpsls', label: 'a rude label' });
    const table = await open(`${server.url}/#/match/${match.id}`, { player: bob });
    const page = await open(`${server.url}/`);
    const urls = [];
    page.on('request', (request) => urls.push(request.url()));
    page.on('dialog', (dialog) => dialog.accept('Polite'));
    await button(page, 'Sign in').click();
    await page.getByRole('link', { name: 'For the operator' }).click();
    await page.getByLabel("Operator's token").fill(bob.token);
    await button(page, 'Open').click();
    await page.getByText("That is not the operator's token").waitFor();
    await page.getByLabel("Operator's token").fill(OPERATOR_TOKEN);
    await button(page, 'Open').click();

    const [people, matches] = ['Players', 'Matches'].map((name) =>
      page.getByRole('region', { name }),
    );
    await people.getByText('Bob').waitFor();
    await page.getByLabel('Part of a name').fill('rude');
    await button(people, 'Find').click();
    await people.getByText('Bob').waitFor({ state: 'detached' });
    await people.getByText('<b>Rude</b>').waitFor();
    await button(people, 'Rename').click();
    await matches.getByText(`Polite ${tagOf(rude)} and Bob`).waitFor();
    await button(people, 'Suspend').click();
    await people.getByText('Suspended').waitFor();
    expect(verdict(await rude.get('/v1/me'))).toBe('403 suspended');

    await button(people, 'Matches').click();
    await matches.getByText('Matches of Polite').waitFor();
    await button(matches, 'Hide').click();
    await matches.getByText('Hidden').waitFor();
    await expectAccessible(page);
    await button(matches, 'Call off').click();
    await table.getByText('called it off').waitFor();
    await button(people, 'Erase').click();
    await matches.getByText(`Deleted player ${tagOf(rude)} and Bob`).waitFor();
    await table.getByRole('link', { name: 'Replay' }).click();
    await table.getByRole('link', { name: 'Download the export' }).waitFor();

    const stored = await page.evaluate('JSON.stringify([localStorage, sessionStorage])');
    expect([...urls, page.url(), stored].join()).not.toContain(OPERATOR_TOKEN);
  });

  async function openDesk(at) {
    const page = await open(`${at.url}/#/operator`);
    page.on('dialog', (dialog) => dialog.accept('Samuel'));
    await page.getByLabel("Operator's token").fill(OPERATOR_TOKEN);
    await button(page, 'Open').click();
    const [people, matches] = ['Players', 'Matches'].map((name) =>
      page.getByRole('region', { name }),
    );
    return { page, people, matches };
  }

  async function findOne(region, text) {
    await region.getByRole('textbox').fill(text);
    await button(region, 'Find').click();
    await until(async () => (await region.getByRole('listitem').count()) === 1);
  }

  it('lets the operator find, hide and cancel a tournament', async () => {
    const entrants = await players('Kim', 'Lou');
    await started(entrants[0], entrants, { name: 'Harmless' });
    const cup = await started(entrants[0], entrants, { name: '<b>Rude</b> cup' });
    const { page } = await openDesk(server);
    const cups = page.getByRole('region', { name: 'Tournaments' });
    await cups.getByText('Harmless').waitFor();
    await findOne(cups, `${server.url}/#/tournament/${cup.id}`);
    await cups.getByText('<b>Rude</b> cup').waitFor();
    await button(cups, 'Hide').dblclick();
    await cups.getByText('Hidden').waitFor();
    expect(verdict(await anonymous(server).get(pathOf(cup)))).toBe('404 not-found');
    await button(cups, 'Cancel it').click();
    await cups.getByText('Cancelled').waitFor();
    await expectAccessible(page);
  });

  it('tells two of one name apart, and takes a double click for one press', async () => {
    const [sam, namesake] = await players('Sam', 'Sam');
    const match = await pair(sam, namesake, { game: 'rpsls', visibility: 'public' });
    await namesake.create();
    const { page, people, matches } = await openDesk(server);
    await findOne(people, `${server.url}/#/player/${sam.id}`);
    await people.getByText(`Sam ${tagOf(sam)}`).waitFor();
    await findOne(matches, tagOf(sam));
    await matches.getByText(`Sam ${tagOf(sam)} and Sam ${tagOf(namesake)}`).waitFor();

    // The second press comes after the answer to the first.
    for (const [region, label, mark] of [
      [matches, 'Hide', 'Hidden'],
      [people, 'Suspend', 'Suspended'],
    ]) {
      await button(region, label).click();
      await region.getByText(mark).waitFor();
      await page.mouse.down();
      await page.mouse.up();
      expect(await region.getByRole('listitem').getAttribute('aria-busy')).toBe('false');
      expect(await region.getByText(mark).count()).toBe(1);
    }

    // The page may scroll between two clicks, and bring any button under the second.
    await button(people, 'Matches').click();
    await button(matches, /^Show$/).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await matches.getByRole('listitem').getAttribute('aria-busy')).toBe('false');
    expect((await operator(server).read(match)).hidden).toBe(true);
    await button(matches, /^Show$/).click();
    await matches.getByText('Hidden').waitFor({ state: 'detached' });
  });

  itOnPostgres('shows at a table what the operator does on another server', async () => {
    const [sam, bob] = await players('Sam', 'Bob');
    const match = await pair(sam, bob, { game: 'rpsls', visibility: 'public' });
    const link = `${server.url}/#/match/${match.id}`;
    const [table, spectator] = [await open(link, { player: sam }), await open(link)];
    const { page, people, matches } = await openDesk(await hosted(settings));
    await findOne(people, sam.id);
    await findOne(matches, match.id);

    await spectator.getByLabel('Anyone can watch at').waitFor();
    await button(matches, 'Hide').click();
    await spectator.getByLabel('Anyone can watch at').waitFor({ state: 'detached' });

    await button(people, 'Rename').click();
    await people.getByText('Samuel').waitFor();
    await button(table, 'Account').click();
    await table.getByRole('heading', { name: 'You are Samuel' }).waitFor();
    await button(table, 'Close').click();

    await button(people, 'New token').click();
    const signIn = await page.getByLabel('Their new sign-in link').inputValue();
    await expectAccessible(page);
    await button(page, 'Close').click();
    await button(table, 'Sign in again').click();
    await table.getByLabel('Token or sign-in link').fill(signIn);
    await button(table, 'Use it').click();
    await button(table, 'Resign').waitFor();

    await button(people, 'Suspend').click();
    await table.getByText('You are suspended on this server, and').waitFor();
    await people.getByText('Suspended').waitFor();
    await button(people, 'Lift').click();
    await people.getByText('Suspended').waitFor({ state: 'detached' });
    await button(table, 'Check again').click();
    await button(table, 'Resign').waitFor();

    await button(people, 'Erase').click();
    await button(table, 'Sign in again').waitFor();
  });

  it('tells a player at the table of a suspension', async () => {
    const [ann, bob] = await players('Ann', 'Bob');
    const match = await pair(ann, bob, { game: 'rpsls' });
    const page = await open(`${server.url}/#/match/${match.id}`, { player: ann });
    await button(page, 'Resign').waitFor();
    await suspend(ann);
    await page.getByText('You cannot see this match while suspended').waitFor();
    await page.getByText('You are suspended on this server, and').waitFor();
    await expectAccessible(page);
  });

  it('deletes your account, and keeps no token', async () => {
    const [ann] = await players('Ann');
    const page = await open(`${server.url}/`, { player: ann });
    page.on('dialog', (dialog) => dialog.accept());
    await button(page, 'Account').click();
    await button(page, 'Delete my account').click();
    await page.getByText('Your account has been deleted.').waitFor();
    await until(async () => (await page.getByLabel('Your name').inputValue()) === '', 5000);
    expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain(ann.token);
    expect(verdict(await ann.get('/v1/me'))).toBe('401 unauthenticated');
  });
});

it.each([
  ['a call-off', (_, match) => operator(server).act(match, 'cancel'), 0, 'calls the match off'],
  ['a suspension', suspend, 2, 'You are suspended'],
  ['an erasure', (player) => player.ok('DELETE', '/v1/me'), 2, 'player deleted'],
])('tells a player at the console of %s', async (_, act, code, words) => {
  const [ann, bob] = await players('Ann', 'Bob');
  const match = await pair(ann, bob, { game: 'rpsls' });
  const env = { GEMFALL_SERVER: server.url, GEMFALL_TOKEN: ann.token };
  const played = launch(process.execPath, [GEMFALL, 'play', '--resume', match.id], { env });
  await played.prints(/spock/i);
  await act(ann, match);
  await played.exited;
  expect([played.code, played.stdout + played.stderr]).toEqual([
    code,
    expect.stringContaining(words),
  ]);
});

it('keeps a console signed in through its own new token, and tells it of any other', async () => {
  const [ann] = await players('Ann');
  const env = { GEMFALL_SERVER: server.url, GEMFALL_DATA_DIR: scratchFolder() };
  const account = (...words) => gemfall(['account', ...words], { env });
  await account('sign-in', `${server.url}/#/sign-in/${ann.token}`);
  expect((await account('replace-token')).code).toBe(0);
  expect(verdict(await ann.get('/v1/me'))).toBe('401 unauthenticated');
  expect((await account('rename', 'Annie')).stdout).toContain(`Annie ${tagOf(ann)}`);

  await operator(server).ok('POST', `/v1/players/${ann.id}/token`);
  expect(await account('show')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('does not know the token that is saved for "Player"'),
  });
});
