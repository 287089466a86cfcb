import { randomUUID } from 'node:crypto';
import { emptyDatabase, hosted, operator, signUp, until } from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';

describeInBrowser('an invitation in the browser', () => {
  const open = browsers();
  const visit = ({ id }, player) => open(`${server.url}/#/match/${id}`, { player });
  const heading = (page, name) => page.getByRole('heading', { name }).waitFor();
  const offer = (terms) => ann.create({ opponent: { type: 'open' }, ...terms });
  let server, ann, bob, cy;
  beforeAll(async () => {
    server = await hosted(await emptyDatabase());
    [ann, bob, cy] = await Promise.all(['Ann', 'Bob', 'Cy'].map((name) => signUp(server, name)));
  });

  it('shows the whole terms, and names the tab', async () => {
    const options = { decks: ['swarm', 'tempest'], starter: 0, shuffle: false };
    const page = await visit(await offer({ options, turnSeconds: 1 }), bob);
    await heading(page, 'Ann invites you');
    const terms = await page.getByRole('list', { name: 'Terms' }).textContent();
    for (const term of ['1 second a turn', 'you play the tempest deck', 'Ann plays the swarm deck'])
      expect(terms).toContain(term);
    expect(terms).toMatch(/no shuffle.*Ann plays first.*not rated/);
    await until(async () => (await page.title()) === 'Ann invites you to play · Gemfall');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Back to the start' }).click();
    await until(async () => (await page.title()) === 'Gemfall');
  });

  it('is by link only, unless its host lists it', async () => {
    const page = await open(server.url, { player: ann });
    const isListed = async (hint) => {
      await button(page, 'Invite a friend').click();
      await page.getByText(hint).waitFor();
      const { items } = await bob.ok('GET', '/v1/matches?scope=open');
      return items.some(({ id }) => page.url().endsWith(id));
    };
    expect(await isListed('Only someone with this link can join')).toBe(false);
    await page.goBack();
    await page.getByLabel('List my invitation').check();
    expect(await isListed('also listed under open matches')).toBe(true);
  });

  it('tells whoever is looking at a seat that it is taken, and lets a spectator just watch', async () => {
    const [hidden, shown] = [await offer(), await offer({ visibility: 'public' })];
    const pages = [await visit(hidden, bob), await visit(shown)];
    for (const page of pages) await button(page, 'Join').waitFor();
    await cy.act(hidden, 'join');
    await cy.act(shown, 'join');
    await heading(pages[0], 'The seat is taken');
    expect(await pages[0].locator('main').textContent()).not.toMatch(/sign in/i);
    await pages[0].getByRole('link', { name: 'Find another' }).waitFor();
    await pages[1].getByText('Watching').waitFor();
    await pages[1].reload();
    await pages[1].getByText('Watching').waitFor();
    expect(await pages[1].getByRole('alert').count()).toBe(0);
  });

  it.each([
    ['private', 'Join', () => bob, 'The seat is taken'],
    ['public', 'Join', () => bob, 'Someone else took the seat first, so you are watching'],
    ['private', 'Cancel the match', () => ann, 'Cy joined first, so it was too late to cancel'],
  ])('tells whoever was too late in a %s match with %s', async (visibility, name, who, news) => {
    const match = await offer({ visibility });
    const page = await visit(match, who());
    await page.route(/\/(join|cancel)$/, async (route) => {
      await cy.act(match, 'join');
      await route.continue();
    });
    await button(page, name).click();
    await page.getByText(news).waitFor();
    if (who() !== ann) return;
    await button(page, 'Close').click();
    await page.getByText(news).waitFor({ state: 'detached' });
    await button(page, 'Resign').waitFor();
  });

  it.each([
    ['The invitation was withdrawn', () => ann],
    ['The match was called off', () => operator(server)],
  ])('says "%s" to a player and a newcomer, and signs nobody up', async (news, who) => {
    const match = await offer();
    const [page, newcomer] = [await visit(match, bob), await visit(match)];
    await button(page, 'Join').waitFor();
    await button(newcomer, 'Continue').waitFor();
    await who().act(match, 'cancel');
    await heading(page, news);
    await button(newcomer, 'Continue').click();
    await heading(newcomer, news);
    await newcomer.reload();
    await heading(newcomer, news);
    expect(await newcomer.locator('main').textContent()).not.toMatch(/sign in|Ann|Continue/i);
    expect(await newcomer.evaluate("localStorage.getItem('gemfall.token')")).toBeNull();
  });

  it('names what is missing, and forgets a refusal once its player has signed in', async () => {
    const dee = await signUp(server, 'Dee');
    const page = await open(`${server.url}/#/player/${randomUUID()}`, { player: dee });
    const says = (text) => page.getByRole('alert').getByText(text).waitFor();
    await says('No player has that id.');
    await page.goto(`${server.url}/#/leaderboard/chess`);
    await says('No game has that id.');
    const deck = await dee.ok('POST', '/v1/decks', { name: 'Mine', deck: 'highmark' });
    await page.goto(`${server.url}/#/decks/${deck.id}`);
    await button(page, 'Save and play').waitFor();
    await dee.ok('DELETE', `/v1/decks/${deck.id}`);
    await button(page, 'Save and play').click();
    await says('You have no deck with that id.');

    await page.goto(`${server.url}/#/`);
    const { token } = await dee.ok('POST', '/v1/me/token');
    await says('no longer knows the token');
    await button(page, 'Play the computer').click();
    await says('Sign in again, or carry on');
    await button(page, 'Sign in again').click();
    await page.getByLabel('Token or sign-in link').fill(token);
    await button(page, 'Use it').click();
    await until(async () => (await page.getByText('You are signed out').count()) === 0);
  });

  it('says who withdrew or declined a personal invitation, and links to its replay', async () => {
    const invite = () => ann.create({ opponent: { type: 'player', id: bob.id } });
    const [withdrawn, declined] = [await invite(), await invite()];
    const [guest, host] = [await visit(withdrawn, bob), await visit(declined, ann)];
    await button(guest, 'Decline').waitFor();
    await ann.act(withdrawn, 'cancel');
    await bob.act(declined, 'cancel');
    await guest.getByText('Ann withdrew the invitation').waitFor();
    await host.getByText('Bob declined the invitation').waitFor();
    const replay = host.getByRole('link', { name: 'Replay' });
    expect(await replay.getAttribute('href')).toBe(`#/replay/${declined.id}`);
  });
});
