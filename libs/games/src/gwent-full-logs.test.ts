import { gwentFull } from '#gwent-full';
import { chanceFrom, exportOf } from '#match';
import { randomLoadout } from '../../../test/support/random-decks.mjs';
import { Table } from '../../../test/support/rules.js';
import { verify } from './verify.js';

it('verifies the log of every random match of full Gwent, on random decks', () => {
  for (let run = 0; run < 40; run++) {
    const seed = String(run).padStart(64, '0');
    const random = chanceFrom(seed)('decks');
    const loadouts = [randomLoadout(gwentFull, random), randomLoadout(gwentFull, random)];
    const options = { anyDeck: true, shuffle: run % 4 > 0, redraws: run % 3 };
    const { match, log } = new Table(gwentFull, { options, seed, loadouts }).playAtRandom(seed);
    const file = JSON.parse(JSON.stringify(exportOf(match, log)));
    expect(verify(file)).toMatchObject({ status: 'holds', version: log.length });
  }
});
