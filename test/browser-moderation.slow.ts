import {
  emptyDatabase,
  GEMFALL,
  hosted,
  launch,
  operator,
  OPERATOR_TOKEN,
  pair,
  signUp,
  until,
  verdict,
} from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';

let server;
beforeAll(async () => (server = await hosted(await emptyDatabase())));

const players = (...names) => Promise.all(names.map((name) => signUp(server, name)));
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
    await matches.getByText('Polite and Bob').waitFor();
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
    await matches.getByText('Deleted player and Bob').waitFor();
    await table.getByRole('link', { name: 'Replay' }).click();
    await table.getByRole('link', { name: 'Download the export' }).waitFor();

    const stored = await page.evaluate('JSON.stringify([localStorage, sessionStorage])');
    expect([...urls, page.url(), stored].join()).not.toContain(OPERATOR_TOKEN);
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
