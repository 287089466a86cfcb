import fc from 'fast-check';
import {
  chanceFrom,
  evolve,
  fold,
  Rulebook,
  seatViewer,
  shuffled,
  summarize,
  viewBoard,
  viewEvent,
} from '#match';
import { anyGwentOptions } from '../../../test/support/gwent.js';
import { Table } from '../../../test/support/rules.js';
import { gwent } from './gwent.js';

function forAnyMatch(property) {
  fc.assert(
    fc.property(anyGwentOptions, fc.uuid(), (options, seed) =>
      property(new Table(gwent, { options, seed }).playAtRandom(seed), seed),
    ),
    { seed: 1, numRuns: 60 },
  );
}

/** The match after each event, in the middle of a command too. */
function prefixes({ log: [first, ...rest] }) {
  let match = fold(new Rulebook([gwent]), [first]);
  return rest.map((event) => (match = evolve(gwent, match, event)));
}

it('ends every match, and until then has one seat to move, which holds a card', () => {
  forAnyMatch(({ states, result }) => {
    expect(result.reason).toBe('played');
    for (const match of states.slice(0, -1)) {
      const [first, second] = [0, 1].map((seat) => summarize(gwent, match, seatViewer(seat)));
      expect(first.toMove).toHaveLength(1);
      expect(second.toMove).toEqual(first.toMove);
      expect([first, second][first.toMove[0]].legalMoves.length).toBeGreaterThan(1);
      expect([first, second][1 - first.toMove[0]].legalMoves).toEqual([]);
    }
  });
});

it('keeps each card in one place, with its owner, after every event', () => {
  const idsOf = ({ sides, weather }) =>
    sides.map(({ deck, hand, discard, rows }, seat) =>
      [deck, hand, discard, ...Object.values(rows), weather?.seat === seat ? weather.card : []]
        .flat()
        .map(({ id }) => id)
        .sort(),
    );
  forAnyMatch((table) => {
    const [dealt, ...later] = prefixes(table).map(({ progress }) => idsOf(progress.board));
    expect(new Set(dealt.flat()).size).toBe(50);
    expect(new Set(later.map(String))).toEqual(new Set([String(dealt)]));
  });
});

it('folds the stored log to the state that each command left', () => {
  forAnyMatch(({ log, states }) => {
    const folded = prefixes({ log: JSON.parse(JSON.stringify(log)) });
    for (const match of states)
      expect(JSON.stringify(folded[match.version - 2])).toBe(JSON.stringify(match));
  });
});

it('unpacks each packed state to what it was', () => {
  forAnyMatch((table) => {
    const boards = prefixes(table).map(({ progress }) => progress.board);
    const { pack, unpack } = gwent.packerFor(boards[0]);
    for (const board of boards)
      expect(JSON.stringify(unpack(JSON.parse(JSON.stringify(pack(board)))))).toBe(
        JSON.stringify(board),
      );
  });
});

describe.each([0, 1, null])('for viewer %s', (seat) => {
  const viewer = seatViewer(seat);

  it('changes no view when only the seed, the decks and other hands change', () => {
    forAnyMatch((table, seed) => {
      const random = chanceFrom(seed)('redeal');
      for (const match of prefixes(table).slice(0, -1)) {
        const sides = match.progress.board.sides.map((side, owner) => {
          if (owner === seat) return { ...side, deck: shuffled(random, side.deck) };
          const unseen = shuffled(random, [...side.hand, ...side.deck]);
          return { ...side, hand: unseen.splice(0, side.hand.length), deck: unseen };
        });
        const progress = { ...match.progress, board: { ...match.progress.board, sides } };
        const other = { ...match, progress, setup: { ...match.setup, seed: 'another' } };
        const seen = (one) =>
          JSON.stringify([summarize(gwent, one, viewer), viewBoard(gwent, one, viewer)]);
        expect(seen(other)).toBe(seen(match));
      }
    });
  });

  it('changes no event when only its hidden fields change, and marks just those as redacted', () => {
    forAnyMatch(({ log }) => {
      for (const event of log) {
        const hidden = {
          MatchCreated: { seed: 'another' },
          DeckShuffled: { cardIds: [] },
          CardsDrawn: event.data.seat === seat ? undefined : { cards: ['another'] },
        }[event.type];
        const seen = viewEvent(gwent, event, viewer);
        expect(viewEvent(gwent, { ...event, data: { ...event.data, ...hidden } }, viewer)).toEqual(
          seen,
        );
        expect(seen.redacted).toBe(hidden && true);
      }
    });
  });
});
