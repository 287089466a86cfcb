// In every game the deal comes from the seed and from both entropies, and the verifier knows it.
import { commitmentTo } from '#match';
import liarsDice from '../../../examples/liars-dice.js';
import { played, rechained } from '../../../test/support/forgeries.js';
import { rulebookWith } from './rules-at-hand.js';
import { verifySigned } from './verify.js';

const rulebook = rulebookWith([liarsDice]);
const SEED = 'bad5'.repeat(16);

/** How each source is swapped, what a player had kept of it, and the forgery's name then. */
const SWAPS = {
  'the seed': [
    ([{ data }], file) =>
      Object.assign(data, { seed: (file.seed = SEED), seedCommitment: commitmentTo(SEED) }),
    ({ events }) => ({ seedCommitment: events[0].data.seedCommitment }),
    'other-seed',
  ],
  "the creator's entropy": [
    (events) => (events[0].data.entropy = 'Eve'),
    () => ({ entropy: { seat: 0, text: 'Ann' } }),
    'other-entropy',
  ],
  "the joiner's entropy": [
    (events) => (events[1].data.entropy = 'Eve'),
    () => ({ entropy: { seat: 1, text: 'Bob' } }),
    'other-entropy',
  ],
};

describe.each(['gwent', 'gwent-full', 'rpsls', liarsDice.id])('%s', (id) => {
  const game = rulebook.of({ game: id, rulesVersion: 1, formatVersion: 2 });
  const deck = game.decks?.check(Object.values(game.decks.ready)[0]).loadout;
  const honest = played({ game, moves: 1, ...(deck && { loadouts: [deck, null] }) });

  it.each(Object.entries(SWAPS))('notices when %s is swapped', async (_, [swap, keep, kind]) => {
    const options = { rulebook, ...keep(honest) };
    expect(await verifySigned(honest, options)).toMatchObject({ entropyFrom: [0, 1] });

    // RPSLS deals nothing, so there only what was kept can tell.
    const forged = rechained(honest, swap);
    const [alone, held] = [
      await verifySigned(forged, { rulebook }),
      await verifySigned(forged, options),
    ];
    expect([alone.kind, held.kind]).toEqual(
      id === 'rpsls' ? [undefined, kind] : ['wrong-deal', 'wrong-deal'],
    );
  });
});
