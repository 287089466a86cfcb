import {
  emptyDatabase,
  hosted,
  OPERATOR_TOKEN,
  pair,
  signUp,
  until,
  verdict,
} from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';

describeInBrowser('who a browser is', () => {
  const open = browsers();
  const visit = (hash = '', player) => open(`${server.url}/${hash}`, { player });
  let server;
  beforeAll(async () => (server = await hosted(await emptyDatabase())));

  const tokenIn = (page) => page.evaluate("localStorage.getItem('gemfall.token')");
  const nameOf = async (player) => (await player.ok('GET', '/v1/me')).name;
  async function enter(page, token) {
    await page.getByLabel('Token or sign-in link').fill(token);
    await button(page, 'Use it').click();
  }

  it('moves to another browser by a link that no request carries', async () => {
    const ann = await signUp(server, 'Ann');
    const first = await visit('', ann);
    await button(first, 'Account').click();
    await button(first, 'Move to another browser').click();
    const link = await first.getByLabel('Open this in the other browser').inputValue();
    await expectAccessible(first);
    expect(link.split('#')[0]).toBe(`${server.url}/`);

    const second = await open(link);
    await second.getByText('Play as Ann in this browser?').waitFor();
    expect([second.url(), await tokenIn(second)]).toEqual([`${server.url}/#/sign-in`, null]);
    await button(second, 'Yes, sign in').click();
    await button(second, 'Play the computer').waitFor();
    expect(await tokenIn(second)).toBe(ann.token);
  });

  it('asks before it replaces a player, renames nobody, and can switch back', async () => {
    const [ann, bob, cy] = await Promise.all(['Ann', 'Bob', 'Cy'].map((n) => signUp(server, n)));
    const page = await visit('', ann);
    await page.evaluate(`localStorage['gemfall.token.2026-01-01T00:00:00.000Z'] = '${cy.token}'`);
    await page.getByLabel('Your name').fill('Annie');
    await button(page, 'Account').click();
    await enter(page, 'gf_nobødy');
    await page.getByRole('alert').getByText('Nobody here has that token').waitFor();
    await enter(page, bob.token);
    await button(page, 'Stay as I am').click();
    expect(await tokenIn(page)).toBe(ann.token);

    await enter(page, bob.token);
    await page.getByText('You are Ann now').waitFor();
    await button(page, 'Switch player').click();
    await button(page, 'Play the computer').click();
    await page.waitForURL(/#\/match/);
    expect([await nameOf(ann), await nameOf(bob)]).toEqual(['Ann', 'Bob']);
    expect((await bob.ok('GET', '/v1/matches')).items).toHaveLength(1);

    await button(page, 'Account').click();
    await button(page, 'Switch back to Cy').waitFor();
    await button(page, 'Switch back to Ann').click();
    await page.getByRole('heading', { name: 'no match here that you may see' }).waitFor();
    expect(await tokenIn(page)).toBe(ann.token);
  });

  it('says that a token has been replaced, and makes no guest until it is told to', async () => {
    const ann = await signUp(server, 'Ann');
    const match = await ann.create();
    const page = await visit('', ann);
    await button(page, 'Account').waitFor();
    const { token } = await ann.ok('POST', '/v1/me/token');
    await page.getByText('this server no longer knows the token').waitFor();
    await button(page, 'Play the computer').click();
    await page.getByText('Sign in again, or carry on').waitFor();
    await page.goto(`${server.url}/#/match/${match.id}`);
    await page.getByRole('heading', { name: 'Sign in to see this match' }).waitFor();
    expect(await tokenIn(page)).toBe(ann.token);
    await button(page, 'Sign in again').click();
    await enter(page, token);
    await button(page, 'Resign').waitFor();

    const other = await visit('', ann);
    await button(other, 'Carry on as a new player').click();
    await button(other, 'Play the computer').click();
    await other.waitForURL(/#\/match/);
    expect(await other.evaluate('Object.values(localStorage)')).toContain(ann.token);
  });

  async function secondTab(page, hash) {
    const tab = await page.context().newPage();
    await tab.goto(`${server.url}/${hash}`);
    return tab;
  }

  it('renames, and shuts out other devices but no tab, even if the answer is lost', async () => {
    const [ann, bob] = [await signUp(server, 'Ann'), await signUp(server, 'Bob')];
    const match = await pair(ann, bob, { game: 'rpsls' });
    const page = await visit('', ann);
    const tab = await secondTab(page, `#/match/${match.id}`);
    await button(page, 'Account').click();
    await page.getByLabel('Name', { exact: true }).fill('Annie');
    await button(page, 'Rename').click();
    await page.getByRole('heading', { name: `You are Annie #${ann.id.slice(0, 6)}` }).waitFor();
    await until(async () => (await page.getByLabel('Your name').inputValue()) === 'Annie');

    await button(tab, 'Resign').waitFor();
    await tab.evaluate(`new MutationObserver(() => {
      window.wasSignedOut ||= document.body.textContent.includes('signed out');
    }).observe(document.body, { childList: true, subtree: true })`);
    await button(page, 'Shut out other devices').click();
    await button(page, 'Shut them out').click();
    const link = await page.getByLabel('Your new sign-in link').inputValue();
    const second = await tokenIn(page);
    expect(link).toBe(`${server.url}/#/sign-in/${second}`);
    expect(verdict(await ann.get('/v1/me'))).toBe('401 unauthenticated');

    // The request arrives, and the tab that sent it is closed before any answer.
    await page.route('**/v1/me/token', (route) => route.fetch().catch(() => null));
    await button(page, 'Back').click();
    await button(page, 'Shut out other devices').click();
    const sent = page.waitForRequest('**/v1/me/token');
    await button(page, 'Shut them out').click();
    ann.token = (await sent).postDataJSON().token;
    await until(async () => (await ann.get('/v1/me')).status === 200);
    await page.close();
    await until(async () => (await tokenIn(tab)) === ann.token);
    await bob.act(match, 'resign');
    await tab.getByRole('link', { name: 'Replay' }).waitFor();
    expect(await tab.evaluate('wasSignedOut')).toBe(false);
    expect(await tab.evaluate('JSON.stringify(localStorage)')).not.toContain(second);
  });

  it('forgets an earlier player, and on signing out all that any tab holds', async () => {
    const [ann, bob, cy] = await Promise.all(['Ann', 'Bob', 'Cy'].map((n) => signUp(server, n)));
    const page = await visit();
    const stored = (tab) => tab.evaluate('({ ...localStorage, ...sessionStorage })');
    await page.evaluate((entries) => Object.assign(localStorage, entries), {
      'gemfall.token': ann.token,
      'gemfall.token.1': bob.token,
      'gemfall.token.2': cy.token,
      'gemfall.token.3': 'gf_of-another-database',
      'gemfall.draft.new': '{}',
      'another-site': 'its own',
    });
    await page.reload();
    const tab = await secondTab(page, '#/operator');
    await tab.evaluate("sessionStorage['gemfall.attended'] = 'a match'");
    await tab.getByLabel("Operator's token").fill(OPERATOR_TOKEN);
    await button(tab, 'Open').click();
    await tab.getByRole('heading', { name: 'Moderation' }).waitFor();

    await button(page, 'Account').click();
    await button(page, 'Forget Cy').click();
    expect(await page.getByLabel("That player's sign-in link").inputValue()).toContain(cy.token);
    await button(page, 'Yes, forget').click();
    expect(Object.values(await stored(page))).not.toContain(cy.token);

    await button(page, 'Sign out').dblclick();
    expect(await page.getByLabel('Your sign-in link').inputValue()).toContain(ann.token);
    expect(await page.getByLabel('Sign-in link of Bob').inputValue()).toContain(bob.token);
    await expectAccessible(page);
    const reloaded = Promise.all([page, tab].map((one) => one.waitForEvent('load')));
    await button(page, 'Yes, sign out').click();
    await reloaded;
    for (const one of [page, tab]) {
      await button(one, 'Play the computer').waitFor();
      expect(await stored(one)).toEqual({ 'another-site': 'its own' });
    }
  });

  it('makes no guest for a private link, and keeps the link through signing in', async () => {
    const [ann, bob] = [await signUp(server, 'Ann'), await signUp(server, 'Bob')];
    const match = await pair(ann, bob);
    await bob.act(match, 'resign');
    const page = await visit(`#/match/${match.id}`);
    await page.getByRole('heading', { name: 'The seat is taken' }).waitFor();
    await expectAccessible(page);
    const link = `${server.url}/#/replay/${match.id}?step=1&seat=1`;
    await page.goto(link);
    await button(page, 'Sign in to see it').click();
    expect(await tokenIn(page)).toBeNull();
    await enter(page, ann.token);
    await page.getByRole('slider').waitFor();
    expect(page.url()).toBe(link);
  });

  it('lets a newcomer in through a private invitation, under the name given', async () => {
    const ann = await signUp(server, 'Ann');
    const match = await ann.create({ opponent: { type: 'open' } });
    const page = await visit(`#/match/${match.id}`);
    await page.getByLabel('Your name').fill('Bob');
    await button(page, 'Continue').click();
    await page.getByRole('heading', { name: 'Ann invites you' }).waitFor();
    await button(page, 'Join').click();
    await button(page, 'Resign').waitFor();
    await until(async () => (await ann.read(match)).seats[1].name === 'Bob');
  });

  it('sends a newcomer to the organiser where there are no guests', async () => {
    const closed = await hosted({ ...(await emptyDatabase()), GEMFALL_SIGNUP: 'operator' });
    const page = await open(closed.url);
    await button(page, 'Play the computer').click();
    await page.getByRole('alert').getByText('Ask its organiser for a token').waitFor();
  });
});
