// Two worlds that differ only in what a reader may not know must give that reader the same answers.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { z } from 'zod';
import {
  decide,
  described,
  isOver,
  isRefusal,
  runsOutAt,
  summarize,
  turnOf,
  viewBoard,
  viewerOf,
  viewEvent,
  wordsOf,
} from '#match';
import { tableOf } from '../../../test/support/own-games.js';
import { players } from '../../../test/support/rules.js';

const CODES = [0, 1, 2, 3, 4, 5];
const seal = (code, word) => ({ type: 'seal', code, word });
const moveSchema = z.object({ type: z.literal('seal'), code: z.int().min(0), word: z.string() });

/**
 * Each seat has a code that only its team knows, and gets a new one with each move. In each round
 * some seats at once seal a number that is none of their team's codes, and say a new word aloud.
 */
function vaults({ teams, rounds, isChecked, drawsExamples }, codeFor) {
  const knows = (viewer, seat) => viewer !== null && teams[viewer] === teams[seat];
  const seenBy = (viewer, list) => list.map((its, seat) => (knows(viewer, seat) ? its : null));
  const refuse = ({ codes, words }, seat, { code, word }) => {
    const holder = seenBy(seat, codes).indexOf(code);
    if (holder !== -1) return `${code} is the code of seat ${holder}.`;
    return words.includes(word) ? `${word} has been said.` : null;
  };
  return {
    id: 'vaults',
    name: 'Vaults',
    seats: { min: 1, max: 8 },
    teams: () => teams,
    ...(isChecked && { moveSchema, refuse }),
    setUp: (_, chance) => ({
      codes: teams.map((_, seat) => codeFor(seat, chance.pick(CODES), 0)),
      sealed: teams.map(() => []),
      words: [],
      round: 0,
      waiting: rounds[0],
    }),
    toMove: ({ waiting }) => waiting,
    legalMoves(state, seat, chance) {
      const all = [...CODES, 6, 7].map((code) => seal(code, `word ${state.words.length}`));
      const legal = all.filter((move) => refuse(state, seat, move) === null);
      return isChecked ? (drawsExamples ? chance.shuffle(legal) : legal).slice(0, 2) : legal;
    },
    play(state, seat, { code, word }, chance) {
      const waiting = state.waiting.filter((other) => other !== seat);
      const round = state.round + Number(waiting.length === 0);
      return {
        codes: state.codes.with(seat, codeFor(seat, chance.pick(CODES), state.words.length + 1)),
        sealed: state.sealed.with(seat, [...state.sealed[seat], code]),
        words: [...state.words, word],
        round,
        waiting: waiting.length > 0 ? waiting : (rounds[round] ?? []),
      };
    },
    result: ({ round, codes }) => (round < rounds.length ? null : { winner: 0, scores: codes }),
    view: ({ codes, sealed, words }, viewer) => ({
      codes: seenBy(viewer, codes),
      sealed: seenBy(viewer, sealed),
      words,
    }),
    showMove(move, mover, viewer) {
      if (viewer === null) return null;
      return knows(viewer, mover) ? move : { type: move.type, word: move.word };
    },
    draw: (view) => JSON.stringify(view),
    describeMove: ({ code, word }) => `${word}: ${code ?? 'sealed'}`,
  };
}

const stories = fc.integer({ min: 1, max: 8 }).chain((count) => {
  const seats = [...Array(count).keys()];
  const seat = fc.constantFrom(...seats);
  const kind = fc.constantFrom(...Array(12).fill('move'), 'resign', 'run-out', 'offer-draw');
  return fc.record({
    teams: fc.array(seat, { minLength: count, maxLength: count }),
    rounds: fc.array(fc.subarray(seats, { minLength: 1 }), { minLength: 4, maxLength: 8 }),
    isChecked: fc.boolean(),
    drawsExamples: fc.boolean(),
    hasClock: fc.boolean(),
    host: seat,
    reader: fc.option(seat),
    acts: fc.array(fc.record({ kind, who: fc.nat(7), choice: fc.nat(7) }), {
      minLength: 6,
      maxLength: 12,
    }),
  });
});
const RUNS = { seed: 1, numRuns: 80, unbiased: true, endOnFailure: true };

/** Plays a story in world 0 or 1, and gives all that its reader was told while secrets held. */
function toldIn(world, story, leak = () => ({})) {
  const { teams, host, reader } = story;
  const isKnown = (seat) => reader !== null && teams[seat] === teams[reader];
  // Drawn examples follow the match's luck, which tells nothing but is not the same in two matches.
  // So there the worlds share their luck, and differ only in the secrets.
  const luck = story.isChecked && story.drawsExamples ? 0 : world;
  const entropyOf = (seat) => (seat === reader ? 'my own' : `entropy ${seat} of world ${luck}`);
  const sound = vaults(story, (seat, drawn, n) => (isKnown(seat) ? seat + n : drawn + world) % 6);
  const people = players(teams.length);
  const table = tableOf(
    { ...sound, ...leak(sound) },
    {
      seats: people.map((person, seat) => (seat === host ? person : { type: 'open' })),
      host,
      seed: `seed ${luck}`,
      entropy: entropyOf(host),
      ...(story.hasClock && { turnSeconds: null, clock: { bankSeconds: 60, incrementSeconds: 1 } }),
    },
  );
  const { game } = table;
  const told = [];
  const eventsOf = (match, events) =>
    events.map((event) => described(game, viewEvent(game, event, viewerOf(match, reader))));

  /** What the reader would hear if it sent a move now. */
  function answerTo(move) {
    const step = decide(game, table.match, { type: 'move', seat: reader, move }, table.now);
    if (isRefusal(step)) return step;
    return isOver(step.match) ? 'over' : eventsOf(step.match, step.events);
  }

  function look({ choice = 0 } = {}) {
    const { match } = table;
    if (isOver(match)) return;
    const viewer = viewerOf(match, reader);
    const summary = summarize(game, match, viewer);
    const state = viewBoard(game, match, viewer);
    const tries = [seal(choice % 6, 'new'), seal(7, 'word 0'), seal('x', 'new')];
    told.push({
      summary,
      state,
      words: wordsOf(game, match, { state, legalMoves: summary.legalMoves }),
      events: eventsOf(match, table.log),
      answers: reader === null ? [] : tries.map(answerTo),
      standIn: reader === null ? null : turnOf(game, match, reader, 'basic'),
    });
  }

  for (const [seat, { id }] of people.entries()) {
    look();
    if (seat !== host) table.act({ type: 'join', playerId: id, entropy: entropyOf(seat) });
  }
  for (const act of story.acts) {
    if (isOver(table.match)) break;
    look(act);
    table.now += 100;
    if (act.kind === 'move') {
      const seat = table.toMove[act.who % table.toMove.length];
      const { legalMoves } = turnOf(game, table.match, seat, 'basic').situation;
      const choice = act.choice + (isKnown(seat) ? 0 : world);
      expect(table.move(seat, legalMoves[choice % legalMoves.length])).toBeInstanceOf(Array);
    } else {
      if (act.kind === 'run-out') table.now = runsOutAt(table.match) ?? table.now;
      table.act({ type: act.kind, seat: act.who % teams.length });
    }
  }
  look();
  // The chain's hashes and the commitment are made with the seed, which no reader has.
  const aside = (key, value) => (key === 'hash' || key === 'seedCommitment' ? undefined : value);
  return { told: JSON.parse(JSON.stringify(told, aside)), match: table.match };
}

it('tells no reader anything that depends on a secret or on entropy of others', () => {
  const met = new Set();
  fc.assert(
    fc.property(stories, (story) => {
      const [one, other] = [0, 1].map((world) => toldIn(world, story));
      expect(other.told).toEqual(one.told);

      met.add(`${story.teams.length} seats`);
      if (!isDeepStrictEqual(one.match.progress.board, other.match.progress.board))
        met.add('other secrets');
      for (const { summary, answers } of one.told) {
        if (summary.toMove.length > 2) met.add('seats at once');
        if (summary.left.length > 0)
          met.add(summary.left.includes(story.reader) ? 'left' : 'stayed');
        for (const answer of answers) met.add(answer.code ?? 'allowed');
      }
    }),
    RUNS,
  );
  // Otherwise the stories would prove less than they seem to.
  expect([...met]).toEqual(
    expect.arrayContaining([
      ...[1, 2, 3, 4, 5, 6, 7, 8].map((count) => `${count} seats`),
      ...['other secrets', 'seats at once', 'left', 'stayed'],
      ...['allowed', 'illegal-move', 'invalid-request', 'not-your-turn'],
    ]),
  );
});

const next = (state, seat) => state.codes[(seat + 1) % state.codes.length];

it.each([
  ['state', (game) => ({ view: (state, seat) => [game.view(state, seat), state.codes.at(-1)] })],
  ['events', () => ({ showMove: (move) => move })],
  [
    'summary',
    (game) => ({
      legalMoves: (state, seat, chance) =>
        game.legalMoves(state, seat, chance).slice(next(state, seat) % 2),
    }),
  ],
  [
    'answers',
    (game) => ({
      refuse:
        game.refuse &&
        ((state, seat, move) => game.refuse(state, seat, move)?.concat(next(state, seat)) ?? null),
    }),
  ],
])('finds a game that leaks through the %s', (part, leak) => {
  const partIn = (world, story) => toldIn(world, story, leak).told.map((told) => told[part]);
  const holds = fc.property(stories, (story) =>
    isDeepStrictEqual(partIn(0, story), partIn(1, story)),
  );
  expect(() => fc.assert(holds, { ...RUNS, includeErrorInReport: true })).toThrow(
    'Property failed by returning false',
  );
});
