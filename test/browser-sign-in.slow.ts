import {
  anonymous,
  emptyDatabase,
  hosted,
  operator,
  OPERATOR_TOKEN,
  signUp,
  until,
} from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { startPrefixProxy } from './support/prefix-proxy.mjs';
import { CONFIDENTIAL, startProvider } from './support/provider.mjs';

describeInBrowser('signing in through a provider', () => {
  const open = browsers();
  // One site takes guests. The other takes none, has a client secret, and is under a path prefix.
  let provider, site, closed, proxy;
  beforeAll(async () => {
    provider = await startProvider();
    site = await hosted({ ...(await emptyDatabase()), ...provider.settings });
    closed = await hosted({
      ...(await emptyDatabase()),
      ...provider.settings,
      ...CONFIDENTIAL,
      GEMFALL_SIGNUP: 'oidc',
    });
    proxy = await startPrefixProxy(closed);
    for (const { url } of [site, proxy]) provider.register(`${url}/`);
  });
  afterEach(() => (provider.intercept = undefined));
  afterAll(() => [provider, proxy].forEach((one) => one.stop()));

  const visit = ({ url }, hash = '', player) => open(`${url}/${hash}`, { player, provider });
  const tokenIn = (page) => page.evaluate(`localStorage['gemfall.token']`);
  const whoIs = async (page, at = site) =>
    anonymous(at).ok('GET', '/v1/me', undefined, {
      authorization: `Bearer ${await tokenIn(page)}`,
    });
  const playerOf = async (sub, name) =>
    anonymous(site).ok('POST', '/v1/sign-in', { idToken: await provider.idToken({ sub, name }) });

  async function setOut(page) {
    await page
      .getByRole('banner')
      .getByRole('button', { name: /^(Account|Sign in)$/ })
      .click();
    await button(page, 'Sign in with 127.0.0.1').click();
  }

  async function logIn(page, account) {
    await page.getByLabel('Account', { exact: true }).fill(account);
    await button(page, 'Log in').click();
  }

  it('tells a player that their account outlasts a new token, and lets the operator unlink it', async () => {
    const player = await playerOf('linked', 'Linda');
    const own = await visit(site, '', player);
    await button(own, 'Account').click();
    await button(own, 'Shut out other devices').click();
    await own.getByText('The linked account at 127.0.0.1 can still sign in').waitFor();

    const desk = await visit(site, '#/operator');
    desk.on('dialog', (dialog) => dialog.accept());
    await desk.getByLabel("Operator's token").fill(OPERATOR_TOKEN);
    await desk.keyboard.press('Enter');
    const row = desk.getByRole('listitem').filter({ hasText: 'Linda' });
    await button(row, 'Unlink').click();
    await row.getByText('Unlinked').waitFor();
    expect((await playerOf('linked', 'Linda')).id).not.toBe(player.id);
  });

  it('makes a player with the name there, and comes back to the same page', async () => {
    const page = await visit(site, '#/tournaments');
    await setOut(page);
    await logIn(page, '<b>Ann');
    await page.waitForURL(`${site.url}/#/tournaments`);
    expect(await whoIs(page)).toMatchObject({ name: '<b>Ann Lee' });

    await button(page, 'Account').click();
    await page.getByText('This player is linked to your account').waitFor();
    await expectAccessible(page);
    await button(page, 'Sign out').click();
    await page.getByText('You stay signed in at 127.0.0.1').waitFor();
  });

  it("asks before it links a guest, whose matches are then that account's", async () => {
    const guest = await signUp(site, 'Guest 1');
    const { id } = await guest.create();
    const page = await visit(site, `#/match/${id}`, guest);
    await setOut(page);
    await logIn(page, 'Bo');
    await page.getByText(/playing as Guest 1 .* the account of Bo Lee/).waitFor();
    expect(page.url()).toBe(`${site.url}/#/sign-in`);
    expect(await guest.ok('GET', '/v1/me/identity')).toEqual({ linked: false });
    await expectAccessible(page);
    await button(page, 'Keep my matches').click();
    await page.waitForURL(`${site.url}/#/match/${id}`);
    expect(await playerOf('Bo')).toMatchObject({ id: guest.id });
  });

  it('asks before it sets a guest aside for a known player, and can switch back', async () => {
    const [known, guest] = [await playerOf('Cy', 'Cy'), await signUp(site, 'Guest 2')];
    const page = await visit(site, '', guest);
    await setOut(page);
    await logIn(page, 'Cy');
    await page.getByText('This account plays as Cy, and you are Guest 2 now.').waitFor();
    expect(await button(page, 'Keep my matches').count()).toBe(0);
    expect(await tokenIn(page)).toBe(guest.token);
    await button(page, 'Switch player').click();
    await page.waitForURL(`${site.url}/#/`);
    expect(await whoIs(page)).toMatchObject({ id: known.id });
    await button(page, 'Account').click();
    await button(page, /Switch back to Guest 2/).click();
    await until(async () => (await tokenIn(page)) === guest.token);
  });

  it('leaves a guest signed in if the ID token has expired by the time they agree', async () => {
    const page = await visit(site, '', await signUp(site));
    const idToken = await provider.idToken({ exp: 1 });
    await page.route('**/v1/sign-in', (route) =>
      route.continue({ postData: { idToken, link: true } }),
    );
    await setOut(page);
    await logIn(page, 'Di');
    await button(page, 'Keep my matches').click();
    await page.getByText('it has expired').waitFor();
    await button(page, 'Stay as I am').click();
    await button(page, 'Account').click();
    await page.getByText('That keeps your matches on any device.').waitFor();
  });

  it.each(['state', 'nonce'])('refuses a wrong %s, and can try again', async (parameter) => {
    provider.intercept = (request) => {
      request.url = request.url.replace(`${parameter}=`, `${parameter}=x`);
    };
    const page = await visit(site, '#/verify');
    await setOut(page);
    await logIn(page, 'Ed');
    await page.getByText('does not fit this sign-in').waitFor();
    expect(await tokenIn(page)).toBeUndefined();
    provider.intercept = undefined;
    await button(page, 'Try again').click();
    await page.waitForURL(`${site.url}/#/verify`);
    expect(await whoIs(page)).toMatchObject({ name: 'Ed Lee' });
  });

  it("takes no code from somebody else's link", async () => {
    const page = await visit(site, '?code=a&state=b');
    await page.getByText('did not begin in this tab').waitFor();
    await button(page, 'Go back').click();
    await page.waitForURL(`${site.url}/#/`);
  });

  it('says that the provider is down, that it was cancelled, or of a suspension', async () => {
    const { id } = await playerOf('Flo');
    await operator(site).ok('PATCH', `/v1/players/${id}`, { suspended: true });
    const page = await visit(site);
    provider.intercept = (_, response) => response.destroy();
    await setOut(page);
    await page.getByText('The sign-in provider is not answering').waitFor();
    provider.intercept = undefined;
    await button(page, 'Sign in with').click();
    await button(page, 'Cancel').click();
    await page.getByText('The sign-in was cancelled').waitFor();
    await button(page, 'Try again').click();
    await logIn(page, 'Flo');
    await page.getByText('You are suspended').waitFor();
    expect(await tokenIn(page)).toBeUndefined();
  });

  describe('on a site that takes no guests', () => {
    it('leads from an invitation to the provider and back, under a path prefix', async () => {
      const host = await operator(closed).ok('POST', '/v1/players', { name: 'Host' });
      const { id } = await anonymous(closed).ok(
        'POST',
        '/v1/matches',
        { game: 'rpsls', opponent: { type: 'open' } },
        { authorization: `Bearer ${host.token}` },
      );
      const page = await visit(proxy, `#/match/${id}`);
      await button(page, 'Sign in with').click();
      await logIn(page, 'Gil');
      await page.getByText('You play as Gil Lee').waitFor();
      expect(page.url()).toBe(`${proxy.url}/#/match/${id}`);
    });

    it('offers to sign in wherever it would make a guest', async () => {
      const page = await visit(proxy, '#/tournaments');
      const signUps = [];
      page.on('request', (request) => request.url().endsWith('/players') && signUps.push(request));
      await button(page, 'Sign in to organise one').waitFor();
      await page.goto(`${proxy.url}/#/player/${crypto.randomUUID()}`);
      await button(page, 'Sign in with').waitFor();
      await page.goto(`${proxy.url}/#/`);
      await button(page, 'Sign in to play').waitFor();
      expect(await page.getByLabel('Your name').count()).toBe(0);
      await expectAccessible(page);
      await button(page, 'Play the computer').click();
      await logIn(page, 'Hal');
      await page.waitForURL(`${proxy.url}/#/`);
      expect(await whoIs(page, closed)).toMatchObject({ name: 'Hal Lee' });
      expect(signUps).toEqual([]);
    });
  });
});
