// A backup is restored over a database while two servers run on it.
import { join } from 'node:path';
import { verify } from '#games';
import { expectWholeFeed } from './support/feed.js';
import {
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  hosted,
  openStream,
  pair,
  run,
  scratchFolder,
  signUp,
  verdict,
} from './support/index.js';
import { postgresPrograms } from './support/postgres.mjs';
import { claimsOf, keysOf, receiptOf } from './support/receipts.js';

describeOnPostgres('after pg_restore --clean', () => {
  const thrown = (shape) => ({ type: 'throw', shape });
  let env, other, host, guest;
  beforeAll(async () => {
    env = await emptyDatabase();
    const server = await hosted(env);
    other = await hosted(env);
    [host, guest] = [await signUp(server), await signUp(server)];
  });

  /** Takes a backup, and gives the function that restores it. */
  async function backUp() {
    const file = join(scratchFolder(), 'gemfall.dump');
    const call = async (program, ...args) =>
      expect(await run(join(postgresPrograms(), program), args)).toMatchObject({ code: 0 });
    await call('pg_dump', '--format=custom', `--file=${file}`, env.DATABASE_URL);
    return () => call('pg_restore', '--clean', `--dbname=${env.DATABASE_URL}`, file);
  }

  it('a server appends to the history that is stored, and not to the one that it remembers', async () => {
    const match = await pair(host, guest, { game: 'rpsls', options: { rounds: 1 } });
    const restore = await backUp();
    await host.move(match, thrown('rock'));
    await restore();
    await host.at(other).move(match, thrown('scissors'));

    expect((await guest.move(match, thrown('paper'))).result.winner).toBe(0);
    expect(verify(await host.ok('GET', `/v1/matches/${match.id}/export`)).status).toBe('holds');
    expect((await gemfall(['rebuild', '--check'], { env })).code).toBe(0);
  });

  it('a server signs the history that is stored, with a key that is listed', async () => {
    const match = await pair(host, guest, { game: 'rpsls' });
    const restore = await backUp();
    await host.move(match, thrown('rock'));
    expect((await gemfall(['rotate-key'], { env })).code).toBe(0);
    await receiptOf(host, match);
    await restore();

    const { version, hash } = match;
    expect(claimsOf(await receiptOf(host, match), await keysOf(other))).toMatchObject({
      version,
      hash,
    });
  });

  it('the feed follows the restored history, and refuses a cursor into the lost one', async () => {
    const [one, two] = [await signUp(other), await signUp(other)];
    const match = await pair(one, two, { game: 'rpsls' });
    const restore = await backUp();
    await one.move(match, thrown('rock'));
    const { next } = await expectWholeFeed(one, [match]);
    await restore();
    await one.move(match, thrown('paper'));

    await expectWholeFeed(one, [match]);
    expect(verdict(await one.get(`/v1/feed?after=${next}`))).toBe('409 version-conflict');
  });

  it('a stream that is ahead of the log is closed, and is told why when it comes back', async () => {
    const match = await pair(host, guest, { game: 'rpsls' });
    const restore = await backUp();
    const { version } = await host.move(match, thrown('rock'));
    const stream = await openStream(guest.at(other), match);
    await stream.reaches(version);
    await restore();

    expect(await stream.ended).toBe('closed');
    const again = await guest.get(`/v1/matches/${match.id}/stream?after=${version}`);
    expect(verdict(again)).toBe('409 version-conflict');
    expect(again.body.detail).toContain(`ends at version ${match.version}`);
  });
});
