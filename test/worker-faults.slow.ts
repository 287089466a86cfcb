import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  emptyDatabase,
  scratchFile,
  scratchFolder,
  serve,
  signUp,
  until,
} from './support/index.js';

// The expert's network calls Math.exp, so replacing that ends a worker in the middle of a search.
const expert = { opponent: { type: 'computer', level: 'expert' } };

/** A server whose worker threads first run this code, with `flag` as a path of the test's own. */
async function serveWithWorkers(code) {
  const flag = join(scratchFolder(), 'flag');
  const preload = scratchFile(
    'preload.cjs',
    `const [fs, flag] = [require('node:fs'), ${JSON.stringify(flag)}];
     if (!require('node:worker_threads').isMainThread) { ${code} }`,
  );
  const server = await serve(await emptyDatabase(), ['--require', preload]);
  return { flag, server, player: await signUp(server) };
}

it('makes its move although a worker dies while searching, and plays on to the end', async () => {
  const { flag, player } = await serveWithWorkers(
    "if (!fs.existsSync(flag)) Math.exp = () => (fs.writeFileSync(flag, ''), process.exit(1));",
  );
  const ended = await player.playOut(await player.create(expert));
  expect([existsSync(flag), ended.result.reason]).toEqual([true, 'played']);
});

it('answers requests while every worker is stuck, and loses no move when one dies with many waiting', async () => {
  const { flag, player } = await serveWithWorkers(
    'while (!fs.existsSync(flag)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20); if (!fs.existsSync(flag + 2)) Math.exp = () => (fs.writeFileSync(flag + 2, flag), process.exit(1));',
  );
  // One kind of card leaves little to search.
  const deck = [{ name: 'Pawn', type: 'unit', row: 'melee', strength: 1, count: 25 }];
  for (let count = 0; count < 90; count++)
    await player.create({ ...expert, options: { starter: 1, decks: [deck, deck] } });
  const myTurn = async () =>
    (await player.ok('GET', '/v1/matches?toMove=me&limit=200')).items.length;
  expect(await myTurn()).toBe(0);
  writeFileSync(flag, '');
  await until(async () => (await myTurn()) === 90, 80_000);
  expect(existsSync(flag + 2)).toBe(true);
});
