// Seeded matches of full Gwent, played through the console's view with no server.
import stringWidth from 'string-width';
import { gwentFull as game } from '#gwent-full';
import { chanceFrom, pick } from '#match';
import { presenter } from '../apps/cli/src/games/gwent-full/presenter.js';
import { BoardPrinter } from '../apps/cli/src/views/board-printer.js';
import { decks } from '../libs/gwent-full/src/decks/decks.js';

const seats = ['W'.repeat(40), '長'.repeat(40)].map((name) => ({ type: 'player', name }));
const ready = Object.values(decks.ready).map((deck) => decks.check(deck).loadout);
const hostile = (face) => ({ ...face, name: `\u001B[2J${face.name}${'長'.repeat(60)}` });
const renamed = (deck) => ({
  ...deck,
  leader: hostile(deck.leader),
  cards: deck.cards.map(hostile),
});

/** Each turn of a random match as its mover sees it, with the events that led to it. */
function* turns(options, chance) {
  let state = game.setUp(options, chance);
  let { events } = game.start(state, chance);
  for (let step = 0; ; step++) {
    state = events.reduce(game.evolve, state);
    const [you] = game.toMove(state);
    if (you === undefined) return;
    const legalMoves = game.legalMoves(state, you);
    const view = game.view(state, { seat: you, seesAll: false });
    yield { match: { seats, you, options, legalMoves, state: view }, events };
    const move = pick(chance(`move/${step}`), legalMoves);
    ({ events } = game.decide(state, you, move, (label) => chance(`${step}/${label}`)));
  }
}

function printed(match, view) {
  const lines = [];
  const out = { rows: 24, print: (text) => lines.push(...text.split('\n')) };
  new BoardPrinter(out, undefined).writeBoard(match, view, []);
  return lines;
}

/** The moves that can be typed, by way of a second question where there is one. */
function typable(view, depth = 0) {
  const numbers = Array.from({ length: 30 }, (_, index) => String(index + 1));
  return [...numbers, 'keep', 'leader', 'pass'].flatMap((answer) => {
    const opened = depth === 0 && view.openedBy(answer);
    return view.moveFor(answer) ?? (opened ? typable(opened, 1) : []);
  });
}

it.each([1, 4])('fits the screen and offers every legal move: seed %d', (seed) => {
  const pair = [ready[seed], renamed(ready[(seed + 1) % ready.length])];
  const options = { shuffle: true, redraws: 2, decks: pair };
  for (const { match, events } of turns(options, chanceFrom(`console/${seed}`))) {
    const view = presenter.viewOf(match);
    expect(new Set(typable(view))).toEqual(new Set(match.legalMoves));
    for (const shown of [view, ...['discard', 'card 1'].map((answer) => view.openedBy(answer))]) {
      const lines = printed(match, shown);
      expect(lines.length).toBeLessThan(24);
      expect(lines.filter((line) => stringWidth(line) > 80 || line.includes('\u001B[2J'))).toEqual(
        [],
      );
    }
    const told = events.map((event) => presenter.narrator.tell(event, match)).join('\n');
    expect(told).not.toMatch(/undefined|null|[\da-f]{8}-/);
  }
});
