import { readFileSync } from 'node:fs';
import { BUILT_IN, verify } from '#games';
import { homeMade } from './support/decks.js';
import { gemfall, scratchFile, scratchFolder } from './support/index.js';

const { ready } = BUILT_IN.find(({ id }) => id === 'gwent-full').decks;
const [, READY] = Object.keys(ready);
const arena = (...flags) => gemfall(['arena', 'gwent-full', 'random', 'random', ...flags]);

it('keeps each deck with its contestant, and saves matches that verify', async () => {
  const [folder, own] = [
    scratchFolder(),
    scratchFile('own.json', JSON.stringify(homeMade(ready[READY]))),
  ];
  const { stdout } = await arena(
    ...['--deck', own, '--deck', READY],
    ...['--matches', '2', '--json', '--save', folder],
  );
  const { byDeck, wins } = JSON.parse(stdout);
  expect(byDeck).toMatchObject([
    { deck: own, wins: wins[0] },
    { deck: READY, wins: wins[1] },
  ]);
  const files = [1, 2].map((n) => JSON.parse(readFileSync(`${folder}/${n}.json`, 'utf8')));
  expect(files.map(({ events }) => events[0].data.loadouts.map(({ ranked }) => ranked))).toEqual([
    [false, true],
    [true, false],
  ]);
  expect(files.map((file) => verify(file).status)).toEqual(['holds', 'holds']);
});

it('says what is wrong with a deck, and in which file', async () => {
  const short = scratchFile('short.json', JSON.stringify({ ...ready[READY], cards: [] }));
  const { code, stderr } = await arena('--deck', short);
  expect(code).not.toBe(0);
  expect(stderr).toMatch(/short\.json: the deck must have at least 22/);
});
