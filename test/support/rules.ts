// Drives matches through the pure rules, with no server.
import {
  below,
  chanceFrom,
  chanceOf,
  create,
  decide,
  isRefusal,
  pick,
  seatsToMove,
  seatViewer,
  viewBoard,
} from '#match';

export const START = Date.parse('2030-01-01T00:00:00.000Z');
export const HOST = '00000000-0000-4000-8000-00000000000a';
export const GUEST = '00000000-0000-4000-8000-00000000000b';
export const player = (id) => ({ type: 'player', id });
/** A different player for each of so many seats. */
export const players = (count) =>
  Array.from({ length: count }, (_, seat) => player(`00000000-0000-4000-8000-00000000010${seat}`));
export const computer = (level = 'basic') => ({ type: 'computer', level });

/** Creates a match between two players, in the latest format, unless the plan says otherwise. */
export function firstStep(game, { options = {}, formatVersion, ...plan } = {}, now = START) {
  const defaults = {
    id: '00000000-0000-7000-8000-000000000001',
    seats: [player(HOST), player(GUEST)],
    invitation: false,
    visibility: 'private',
    turnSeconds: 60,
    label: null,
    seed: '5eed'.repeat(16),
    seedChosen: false,
  };
  const whole = { ...defaults, ...plan, options: game.schemas.options.parse(options) };
  return create(game, whole, now, formatVersion && { formatVersion, rated: true });
}

/** A match in memory, with its log, and the state after each command. */
export class Table {
  now = START;

  constructor(game, plan) {
    const step = firstStep(game, plan);
    Object.assign(this, { game, match: step.match, log: [...step.events], states: [step.match] });
  }

  /** The action's events as `{type, ...data}`, or the code of its refusal. */
  act(action) {
    const step = decide(this.game, this.match, action, this.now);
    if (isRefusal(step)) return step.code;
    this.match = step.match;
    this.log.push(...step.events);
    this.states.push(step.match);
    return step.events.map(({ type, data }) => ({ type, ...data }));
  }

  move(seat, move) {
    return this.act({ type: 'move', seat, move });
  }

  get toMove() {
    return seatsToMove(this.match);
  }

  get result() {
    return this.match.progress.result;
  }

  view(seat = null) {
    return viewBoard(this.game, this.match, seatViewer(seat));
  }

  /** Makes random legal moves until the match is over, or so many have been made. */
  playAtRandom(seed, most = 1000) {
    const random = chanceFrom(seed)('moves');
    for (let made = 0; made < most && this.toMove.length > 0; made++) {
      const seat = pick(random, this.toMove);
      this.now += below(random, 1000);
      const outcome = this.move(
        seat,
        pick(
          random,
          this.game.legalMoves(this.match.progress.board, seat, chanceOf(this.match.setup)),
        ),
      );
      if (typeof outcome === 'string') throw new Error(`A legal move was refused: ${outcome}`);
    }
    return this;
  }
}
