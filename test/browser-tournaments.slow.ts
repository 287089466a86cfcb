import { readFileSync } from 'node:fs';
import { emptyDatabase, hosted, signUp, until } from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { decide, enter, organise } from './support/tournament-play.js';

const link = (page, name) => page.getByRole('link', { name });
const rowsOf = (page, name) =>
  page
    .getByRole('region', { name })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [...cells].map((cell) => cell.textContent.trim())),
    );

describeInBrowser('tournaments', () => {
  const open = browsers();
  let server;
  beforeAll(async () => (server = await hosted(await emptyDatabase())));
  const pageOf = ({ id }, player) => open(`${server.url}/#/tournament/${id}`, { player });

  it('lets four newcomers finish a knockout in four browsers, with no operator', async () => {
    const ann = await open(server.url);
    await link(ann, 'Organise one').click();
    await ann.getByLabel('Tournament name').fill('Friday cup');
    await ann.getByLabel(/^Game/).selectOption('rpsls');
    await ann.getByLabel('Your name').fill('Ann');
    await expectAccessible(ann);
    await button(ann, 'Create the tournament').press('Enter');
    await button(ann, 'Join').press('Enter');
    await ann.getByText('You are in.').waitFor();
    await button(ann, 'Start').click();
    await ann.getByRole('alert').getByText('at least two players').waitFor();

    const shared = await ann.getByLabel('Players join at').inputValue();
    const others = [];
    for (const name of ['Bob', 'Cy', 'Di']) {
      const page = await open(shared);
      await page.getByLabel('Your name').fill(name);
      await page.keyboard.press('Enter');
      await page.getByText('You are in.').waitFor();
      expect(await button(page, 'Start').count()).toBe(0);
      others.push(page);
    }
    await ann.getByText('4 players so far').waitFor();
    await expectAccessible(ann);
    ann.once('dialog', (dialog) => dialog.accept());
    await button(ann, 'Start').press('Enter');

    /** Only throws: it is the page that must bring each match. */
    const win = (page, opponent, shapes) =>
      until(async () => {
        for (const [one, shape] of [
          [page, shapes[0]],
          [opponent, shapes[1]],
        ]) {
          const ready = button(one, shape).and(one.locator('[aria-disabled=false]'));
          if (await ready.count()) await ready.press('Enter', { timeout: 500 }).catch(() => {});
        }
        return page.getByRole('heading', { name: /^You win/ }).isVisible();
      }, 60_000);
    const [bob, cy, di] = others;
    await win(ann, di, ['paper', 'rock']);
    await link(di, 'Back to the tournament').click();
    await di.getByText('You are knocked out.').waitFor();

    // Ann watches the other semi-final, and is fetched from there.
    await link(ann, 'Friday cup').click();
    await link(ann, 'Watch').click();
    await ann.getByText('Watching').waitFor();
    await win(cy, bob, ['paper', 'rock']);
    await Promise.all([ann, cy].map((page) => page.getByText('Final', { exact: true }).waitFor()));
    await win(cy, ann, ['scissors', 'paper']);

    await di.getByText('Cy wins the tournament.').waitFor();
    const names = (await rowsOf(di, 'Standings')).map(([, name]) => name);
    expect([...names.slice(0, 2), ...names.slice(2).sort()]).toEqual(['Cy', 'Ann', 'Bob', 'Di']);
    expect(await link(di, 'See the match').count()).toBe(3);
    await expectAccessible(di);
  }, 120_000);

  it('keeps a cross table and standings live, and downloads names as text', async () => {
    const players = await Promise.all(
      ['=1+1', '<b>Lou</b>', 'Max'].map((name) => signUp(server, name)),
    );
    const tournament = await organise(players[0], { format: 'round-robin', visibility: 'public' });
    const page = await pageOf(tournament);
    await enter(tournament, players);
    await players[0].ok('POST', `/v1/tournaments/${tournament.id}/start`);
    await link(page, 'Watch').waitFor();
    await decide(tournament, players);

    await page.getByText('=1+1 wins the tournament.').waitFor();
    expect(await rowsOf(page, 'Cross table')).toEqual([
      ['1 =1+1', '', '1', '1'],
      ['2 <b>Lou</b>', '0', '', '1'],
      ['3 Max', '0', '0', ''],
    ]);
    await expectAccessible(page);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      link(page, 'Download CSV').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/\r\n1,'=1\+1,2,2,0,0,/);

    await players[2].ok('DELETE', '/v1/me');
    await link(page, 'Deleted player').waitFor();
    expect(await link(page, 'Download CSV').getAttribute('href')).not.toContain('Max');
  });

  it('says beside a match that its tournament was cancelled, or its player removed', async () => {
    const [host, ...players] = await Promise.all(
      ['Host', 'Kim', 'Lou', 'Max', 'Noa'].map((name) => signUp(server, name)),
    );
    const tournament = await organise(host, { format: 'round-robin' });
    const path = `/v1/tournaments/${tournament.id}`;
    await enter(tournament, players);
    const { pairings } = await host.ok('POST', `${path}/start`);
    const [removed, playing] = await Promise.all(
      pairings.map(async ({ players: [id], matchIds: [matchId] }) => {
        const player = players.find((one) => one.id === id);
        const page = await open(`${server.url}/#/match/${matchId}`, { player });
        const bar = page.getByRole('navigation', { name: 'Tournament' });
        await bar.getByText('Round 1').waitFor();
        return bar;
      }),
    );

    await host.ok('DELETE', `${path}/entrants/${pairings[0].players[0]}`);
    await removed.getByText('You were removed').waitFor();
    await host.ok('POST', `${path}/cancel`);
    await playing.getByText('Cancelled: this match goes on').waitFor();
    expect(await button(playing.page(), 'Resign').count()).toBe(1);
  });

  it('lets an organiser remove a player, start after a question, and follow without polling', async () => {
    const [host, ...players] = await Promise.all(
      ['Host', 'Kim', 'Lou', 'Max'].map((name) => signUp(server, name)),
    );
    const tournament = await organise(host, { format: 'round-robin', visibility: 'public' });
    await enter(tournament, players);
    const page = await pageOf(tournament, host);
    const questions = [];
    page.on('dialog', (dialog) =>
      questions.push(dialog.message()) > 1 ? dialog.accept() : dialog.dismiss(),
    );
    await button(page, 'Start').click();
    expect(questions[0]).toMatch(
      /^You have not joined, so you will not play. Start with 3 players/,
    );
    expect((await host.ok('GET', `/v1/tournaments/${tournament.id}`)).status).toBe('open');

    const reads = [];
    page.on(
      'request',
      (request) =>
        request.url().includes('/tournaments/') &&
        request.method() === 'GET' &&
        reads.push(request.url()),
    );
    await button(page, 'Start').click();
    await page.getByRole('region', { name: 'Standings' }).waitFor();
    await page.getByLabel('Remove a player').selectOption('Kim');
    await button(page, 'Remove').click();
    await page.getByText('withdrawn').waitFor();
    await expectAccessible(page);
    await players[0].ok('DELETE', '/v1/me');
    await link(page, 'Deleted player').waitFor();
    const csv = decodeURIComponent(await link(page, 'Download CSV').getAttribute('href'));
    expect(csv).toMatch(/,Deleted player,.*,true\r/);
    expect(reads.filter((url) => !url.includes('wait=30'))).toEqual([]);
    expect(reads.length).toBeLessThan(5);

    await button(page, 'Cancel the tournament').click();
    expect(questions.at(-1)).toContain('Matches that have begun are played out');
    await page.getByText('Matches that had begun are played out').waitFor();
  });

  it('admits a newcomer to a private tournament, and links only their own matches', async () => {
    const players = await Promise.all(['Kim', 'Lou', 'Max'].map((name) => signUp(server, name)));
    const tournament = await organise(players[0], { format: 'knockout', visibility: 'private' });
    await enter(tournament, players);
    const page = await pageOf(tournament);
    await button(page, 'Continue').click();
    await button(page, 'Join').click();
    await page.getByText('You are in.').waitFor();
    await players[0].ok('POST', `/v1/tournaments/${tournament.id}/start`);
    await page.getByText('Semi-finals').and(page.locator('.tag')).waitFor();

    await link(page, 'Club night').click();
    await page.getByText('Your match is under way.').waitFor();
    await page.getByRole('group', { name: 'Lou' }).getByText('in private').waitFor();
    expect(await link(page, 'Watch').count()).toBe(1);

    const latecomer = await pageOf(tournament);
    await latecomer.getByText('Its entries have closed.').waitFor();
    expect(await button(latecomer, 'Continue').count()).toBe(0);
  });

  it('enters the deck that is picked, and lets its player withdraw and its organiser cancel', async () => {
    const [host, guest] = [await signUp(server, 'Host'), await signUp(server, 'Guest')];
    const tournament = await organise(host, {
      game: 'gwent-full',
      format: 'swiss',
      visibility: 'public',
    });
    const page = await pageOf(tournament, guest);
    await link(page, 'Build a deck').click();
    await link(page, 'Back to the invitation').click();
    await page.getByLabel('Your deck').selectOption('saltborn');
    await button(page, 'Join').click();
    await button(page, 'Withdraw').click();
    await button(page, 'Join').waitFor();
    const { items } = await guest.ok('GET', `/v1/tournaments/${tournament.id}/events`);
    expect(items.map(({ type }) => type).slice(1)).toEqual(['EntrantJoined', 'EntrantWithdrew']);
    expect(JSON.stringify(items[1].data)).toContain('"faction":"saltborn"');

    const hosts = await pageOf(tournament, host);
    hosts.on('dialog', (dialog) => dialog.accept());
    await button(hosts, 'Cancel the tournament').click();
    await page.getByText('The tournament was cancelled.').waitFor();
    expect(await button(page, 'Join').count()).toBe(0);
  });
});
