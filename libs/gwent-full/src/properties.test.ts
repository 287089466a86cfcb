import { chanceFrom, pick, seatViewer, shuffled } from '#match';
import { eagerMove, randomLoadout } from '../../../test/support/random-decks.mjs';
import { gwentFull as game } from './gwent-full.js';

const MATCHES = 60;
const stored = (value) => JSON.parse(JSON.stringify(value));

/** A random match on random decks: each move with the state before it, and what came of it. */
function playedFrom(seed) {
  const random = chanceFrom(seed)('test');
  const labels = [];
  const chance = (label) => (labels.push(label), chanceFrom(seed)(label));
  const decks = [randomLoadout(game, random), randomLoadout(game, random)];
  const initial = game.setUp(game.schemas.options.parse({ decks }), chance);
  const steps = [{ before: initial, ...game.start(initial, chance) }];
  for (
    let { state } = steps[0];
    !game.result(state) && steps.length < 500;
    { state } = steps.at(-1)
  ) {
    const seat = pick(random, game.toMove(state));
    const move = eagerMove(random, game.legalMoves(state, seat));
    steps.push({ before: state, seat, move, ...game.decide(state, seat, move, chance) });
  }
  return { initial, steps, labels, random };
}

const matches = Array.from({ length: MATCHES }, (_, seed) => playedFrom(String(seed)));
const everyStep = matches.flatMap(({ steps }) => steps);

it('ends every match, and meets every type of event on the way', () => {
  for (const { steps } of matches) expect(game.result(steps.at(-1).state)).not.toBeNull();
  const met = new Set(everyStep.flatMap(({ events }) => events.map(({ type }) => type)));
  expect(met).toEqual(new Set(game.schemas.event.options.map(({ shape }) => shape.type.value)));
});

it('keeps every card in exactly one place after every event, and a summoned one on the board', () => {
  const idsIn = ({ sides, weather }, striking = []) => {
    const board = sides.flatMap(({ rows, slots }) =>
      [...Object.values(rows), ...Object.values(slots)].flat(),
    );
    const piles = sides.flatMap(({ deck, hand, discard }) => [...deck, ...hand, ...discard]);
    const cards = [
      ...board.filter((card) => card && !card.summoned),
      ...piles,
      ...striking,
      ...weather.map(({ card }) => card),
    ];
    return cards
      .map(({ id }) => id)
      .sort()
      .join();
  };
  for (const { initial, steps } of matches) {
    let state = initial;
    const seen = steps.flatMap(({ events }) => {
      // A special scorch is in play from its move's first event until the one that discards it.
      let striking = [];
      const during = events.map((event) => {
        const { card, from, to } = event.data;
        if (event.type === 'CardPlayed' && to.zone === 'nowhere') striking = [card];
        if (from?.zone === 'nowhere') striking = striking.filter(({ id }) => id !== card.id);
        return idsIn((state = game.evolve(state, event)), striking);
      });
      return [...during, idsIn(state)];
    });
    expect(new Set(seen)).toEqual(new Set([idsIn(initial)]));
  }
});

it('never draws twice from one label', () => {
  for (const { labels } of matches) expect(new Set(labels).size).toBe(labels.length);
});

it('records each move in its first event, and in no other', () => {
  for (const { seat, move, events } of everyStep.filter((step) => step.move)) {
    const [first, ...rest] = events.map(game.moveIn);
    expect([first, rest.filter(Boolean)]).toEqual([
      { seat, move: { ...move, round: undefined } },
      [],
    ]);
  }
});

it('gets each state back from the stored events, and from its packed form', () => {
  for (const { initial, steps } of matches) {
    const { pack, unpack } = game.packerFor(initial);
    let folded = initial;
    for (const { events, state } of steps) {
      folded = stored(events).reduce((last, event) => game.evolve(last, event), folded);
      expect(JSON.stringify(unpack(stored(pack(folded))))).toBe(JSON.stringify(state));
    }
  }
});

it('gives events and views that fit their schemas', () => {
  for (const { events, state } of matches.slice(0, 10).flatMap(({ steps }) => steps)) {
    const view = stored(game.view(state, seatViewer(0)));
    expect(game.schemas.view.parse(view)).toEqual(view);
    for (const event of events) expect(game.schemas.event.parse(event)).toEqual(event);
  }
});

describe.each([0, 1, null])('for viewer %s', (seat) => {
  const viewer = seatViewer(seat);

  it('changes no view or legal move when the cards that it may not know change places', () => {
    for (const { steps, random } of matches.slice(0, 30)) {
      for (const { state } of steps) {
        const sides = state.sides.map((side, owner) => {
          if (owner === seat) return { ...side, deck: shuffled(random, side.deck) };
          const ids = seat === null ? side.shown : [...side.shown, ...side.peeked];
          const known = side.hand.filter(({ id }) => ids.includes(id));
          const unseen = shuffled(
            random,
            [...side.hand, ...side.deck].filter((card) => !known.includes(card)),
          );
          const hand = shuffled(random, [
            ...known,
            ...unseen.splice(0, side.hand.length - known.length),
          ]);
          return { ...side, hand, deck: unseen };
        });
        const seen = (one) =>
          JSON.stringify([
            game.view(one, viewer),
            game.toMove(one).includes(seat) && game.legalMoves(one, seat),
          ]);
        expect(seen({ ...state, sides })).toBe(seen(state));
      }
    }
  });

  it('names no card in an event unless it has been in the open, in its hand, or peeked at', () => {
    for (const { initial, steps } of matches) {
      const secret = new Set(initial.sides.flatMap(({ deck }) => deck.map(({ id }) => id)));
      let state = initial;
      for (const { events } of steps) {
        for (const event of events) {
          state = game.evolve(state, event);
          for (const { id } of inSight(state, seat)) secret.delete(id);
        }
        const told = JSON.stringify(
          events.map((event) => game.redact(event, viewer) ?? event.data),
        );
        expect((told.match(/[0-9a-f-]{36}/g) ?? []).filter((id) => secret.has(id))).toEqual([]);
      }
    }
  });
});

it("gives a move the same public events whatever a deck's order, but for what is drawn", () => {
  const random = chanceFrom('order')('test');
  const told = ({ events }) =>
    JSON.stringify(events.map((event) => game.redact(event, seatViewer(null)) ?? event.data));
  const quiet = everyStep.filter(
    ({ move, events }) => move && events.every(({ type }) => type !== 'CardsDrawn'),
  );
  for (const { before, seat, move } of quiet) {
    const sides = before.sides.map((side) => ({ ...side, deck: shuffled(random, side.deck) }));
    const [one, other] = [before, { ...before, sides }].map((state) =>
      game.decide(state, seat, move, chanceFrom('same')),
    );
    expect(told(other)).toBe(told(one));
  }
});

function inSight({ sides, weather }, seat) {
  const cards = sides.flatMap(({ rows, slots, discard, hand, peeked }, owner) => [
    ...Object.values(rows).flat(),
    ...Object.values(slots).filter(Boolean),
    ...discard,
    ...hand.filter(({ id }) => owner === seat || (seat !== null && peeked.includes(id))),
  ]);
  return [...cards, ...weather.map(({ card }) => card)];
}
