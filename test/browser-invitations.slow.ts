import { emptyDatabase, hosted, signUp, until } from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { interceptSocket } from './support/page-sockets.js';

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

  it('tells whoever is looking at a seat that another has taken it', async () => {
    const [hidden, shown] = [await offer(), await offer({ visibility: 'public' })];
    const pages = [await visit(hidden, bob), await visit(shown)];
    for (const page of pages) await button(page, 'Join').waitFor();
    await cy.act(hidden, 'join');
    await cy.act(shown, 'join');
    await heading(pages[0], 'The seat is taken');
    expect(await pages[0].locator('main').textContent()).not.toMatch(/sign in/i);
    await pages[1].getByText('Someone else took the seat first, so you are watching').waitFor();
    for (const page of pages) await page.getByRole('link', { name: 'Find another' }).waitFor();
  });

  it('tells the one whose Join came second', async () => {
    const match = await offer();
    const page = await visit(match, bob);
    await page.route('**/stream*', () => {});
    (await interceptSocket(page)).deaf = true;
    await button(page, 'Join').waitFor();
    await cy.act(match, 'join');
    await button(page, 'Join').click();
    await heading(page, 'The seat is taken');
  });

  it('says that an open invitation was withdrawn or has expired, even after a reload', async () => {
    const match = await offer();
    const page = await visit(match, bob);
    await button(page, 'Join').waitFor();
    await ann.act(match, 'cancel');
    await page.getByText('Ann cancelled the match before it began').waitFor();
    await page.reload();
    await heading(page, 'The invitation was withdrawn');
    expect(await page.locator('main').textContent()).not.toMatch(/sign in/i);

    // The page goes by the server's clock, so it is the remembered invitation that has to age.
    const aged = JSON.stringify({ host: 'Ann', createdAt: '2020-01-01T00:00:00.000Z' });
    await page.evaluate(`sessionStorage['gemfall.invitation.${match.id}'] = '${aged}'`);
    await page.reload();
    await heading(page, 'The invitation has expired');

    const late = await visit(match, cy);
    await late
      .getByRole('alert')
      .getByText(/taken the seat.*withdrawn or has expired/)
      .waitFor();
    expect(await late.locator('main').textContent()).not.toContain('Ann');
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
