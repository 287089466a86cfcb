// The author's match. It goes through the same `create`, `decide` and views as a server's.
import { accountOfFault, linesOfAccount, type LoadedGame, withinTime } from '#game-files';
import {
  check,
  chooseMove,
  create,
  decide,
  described,
  type Game,
  GameFault,
  GameTimeout,
  invalid,
  isRefusal,
  jsonPointer,
  type Match,
  MOST_TURN_SECONDS,
  type Move,
  nullsLeftOut,
  ownTeams,
  type Plan,
  type Refusal,
  type Seat,
  seatsInWords,
  type Step,
  summarize,
  takesSeats,
  turnOf,
  viewBoard,
  viewerOf,
  viewEvent,
  wordsOf,
} from '#match';
import { Course, type Made, MOST_CALL_MS, NOT_LISTED, type Position, wordsIn } from '#own-game';
import { type Case, fieldsOf, hasChanged, kitTestOf, literalOf, recording } from './kit-test.js';
import type {
  Bookmark,
  Line,
  Replayed,
  Sight,
  StateField,
  Stop,
  Trouble,
  Turn,
} from './protocol.js';

/** Of a long match, each viewer's log shows only so many of the latest steps. */
const STEPS_SHOWN = 100;

/** A line as far as it fits: the set-up, and then a step for each move. */
interface Played {
  readonly steps: readonly Step[];
  readonly stop: Stop | null;
  /** What the rules threw, if that is why it stops. */
  readonly fault?: GameFault;
}

export class Table {
  /** The last line that was played, with which the next usually shares all but one move. */
  private known: { readonly key: string; readonly step: Step }[] = [];

  constructor(
    private readonly game: Game,
    private readonly loaded: LoadedGame,
  ) {}

  replay(bookmark: Bookmark): Replayed {
    const played = this.play(bookmark);
    const { steps, stop } = played;
    const texts = steps.slice(1).map(({ events: [event] }) => {
      return (event && described(this.game, event).text) ?? null;
    });
    const shown = steps.slice(0, bookmark.at + 1);
    const [now, before] = [shown.at(-1), shown.at(-2)];
    if (!now) return { texts, stop, position: null };
    const viewers = [...ownTeams(bookmark.seats), null];
    const position = {
      at: shown.length - 1,
      sights: viewers.map((seat) => this.sightOf(now.match, shown.slice(-STEPS_SHOWN), seat)),
      state: stateFieldsOf(positionIn(now).state, positionIn(before ?? now).state),
      test: kitTestOf(this.caseOf(bookmark, played, now, before)),
    };
    return { texts, stop, position };
  }

  choose({ seat, level, ...line }: Turn): { readonly move: Move } | Trouble {
    const match = this.play(line).steps[line.moves.length]?.match;
    try {
      const turn = match && turnOf(this.game, match, seat, level);
      if (!turn) return { lines: [`Seat ${seat} is not to move.`] };
      return { move: chooseMove(this.game, turn, line.seed) };
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      return { lines: ['The computer cannot choose a move.', ...this.reportOf(error)] };
    }
  }

  private play({ moves, ...terms }: Line): Played {
    const keys = [[terms.seats, terms.options, terms.seed], ...moves].map((part) =>
      JSON.stringify(part),
    );
    const shared = this.known.findIndex(({ key }, index) => key !== keys[index]);
    if (shared !== -1) this.known.length = shared;
    const upTo = (stop: Stop | null, fault?: GameFault): Played => {
      return { steps: this.known.map(({ step }) => step), stop, fault };
    };
    for (const key of keys.slice(this.known.length)) {
      const [last, made] = [this.known.at(-1), moves[this.known.length - 1]];
      const what = made ? `Move ${this.known.length}` : 'The set-up';
      try {
        const step = last && made ? this.move(last.step.match, made) : this.setUp(terms);
        if (isRefusal(step)) return upTo(stopFor(what, step, made ? [] : [START_AGAIN]));
        this.known.push({ key, step });
      } catch (error) {
        if (!(error instanceof GameFault)) throw error;
        return upTo({ lines: [`${what} fails.`, ...this.reportOf(error)] }, error);
      }
    }
    return upTo(null);
  }

  private setUp({ seats, options, seed }: Omit<Line, 'moves'>): Step | Refusal {
    if (!takesSeats(this.game, seats))
      return invalid([{ path: ['seats'], detail: `the game has ${seatsInWords(this.game)}` }]);
    const checked = check(this.game.schemas.options, nullsLeftOut(options));
    if ('faults' in checked)
      return invalid(
        checked.faults.map((fault) => ({ ...fault, path: ['options', ...fault.path] })),
      );
    const plan: Plan = {
      id: 'dev',
      // A person sits in each seat, even while a computer moves for them.
      seats: ownTeams(seats).map((seat) => ({ type: 'player', id: `player-${seat}` })),
      options: checked.value,
      seed,
      seedChosen: true,
      invitation: false,
      visibility: 'public',
      turnSeconds: MOST_TURN_SECONDS,
      label: null,
    };
    return create(this.game, plan, 0);
  }

  private move(match: Match, { seat, move }: Made): Step | Refusal {
    const checked = check(this.game.schemas.move, nullsLeftOut(move));
    if ('faults' in checked) return invalid(checked.faults);
    return decide(this.game, match, { type: 'move', seat, move: checked.value }, 0);
  }

  private sightOf(match: Match, steps: readonly Step[], seat: Seat | null): Sight {
    const { game } = this;
    const viewer = viewerOf(match, seat);
    const summary = summarize(game, match, viewer);
    const state = viewBoard(game, match, viewer);
    const words = wordsOf(game, match, { state, legalMoves: summary.legalMoves });
    const log = steps.flatMap(({ events }) =>
      events.map((event) => described(game, viewEvent(game, event, viewer))),
    );
    const sight = { match: { ...summary, ...words, state, deadline: null }, log };
    // These are the functions that the server answers with, so the JSON is the API's.
    return { ...(JSON.parse(JSON.stringify(sight)) as Sight), view: literalOf(state, 40) };
  }

  /** The move that fails in this position or, if there is none, the move that led to it. */
  private caseOf(line: Bookmark, { steps, fault }: Played, now: Step, before?: Step): Case {
    const { seats, seed, moves } = line;
    const { movesMade } = positionIn(now);
    const common = { file: this.loaded.file, seats };
    const when = (from: Step, isEndless = false): Case['when'] => {
      const made = moves[positionIn(from).movesMade];
      return (
        made && { ...made, chance: isEndless ? [] : this.drawsOf(seed, positionIn(from), made) }
      );
    };
    if (fault && now === steps.at(-1)) {
      const title = `move ${movesMade + 1} of seed ${seed}`;
      return {
        ...common,
        title,
        given: positionIn(now),
        when: when(now, fault instanceof GameTimeout),
      };
    }
    const title = `${before ? `move ${movesMade}` : 'the start'} of seed ${seed}`;
    const given = positionIn(before ?? now);
    return { ...common, title, given, when: before && when(before), then: positionIn(now) };
  }

  /** What chance gives in a move, up to its end or to where it throws. */
  private drawsOf(seed: string, { state, movesMade }: Position, { seat, move }: Made): number[] {
    const script: number[] = [];
    const luck = recording(new Course(seed).luck(`move/${movesMade + 1}`), script);
    try {
      withinTime(MOST_CALL_MS, () => this.loaded.definition.play(state, seat, move, luck));
    } catch {
      // The line's stop has reported it.
    }
    return script;
  }

  private reportOf(fault: GameFault): string[] {
    const found = accountOfFault(fault);
    return linesOfAccount({ ...found, place: found.place ?? this.loaded.placeOf(fault.member) });
  }
}

/** Every game from a file has a `Position` as its board, and a table starts at once. */
const positionIn = ({ match: { progress } }: Step): Position =>
  Reflect.get(progress, 'board') as Position;

function stateFieldsOf(state: unknown, before: unknown): StateField[] {
  const fields = fieldsOf(state);
  if (!fields) return [{ name: '', value: literalOf(state, 40), hasChanged: false }];
  return fields.map(([name, value]) => ({
    name,
    value: literalOf(value, 40),
    hasChanged: hasChanged(before, name, value),
  }));
}

/** For the refusals whose words speak to a player of the API. */
const REASONS: Readonly<Record<string, string>> = {
  'not-your-turn': 'That seat is not to move.',
  'match-over': 'The match is over by then.',
};

const START_AGAIN = 'Press Start again, with seats and options that the game now has.';

function stopFor(what: string, refused: Refusal, advice: readonly string[]): Stop {
  const { code, reason, faults } = refused;
  const errors = faults?.map(({ path, detail }) => ({ pointer: jsonPointer(path), detail }));
  const why = refused === NOT_LISTED ? 'It is not among the legal moves.' : wordsIn(refused);
  return {
    lines: [`${what} does not fit the rules.`, REASONS[code] ?? why, ...advice],
    refusal: { detail: reason, errors },
  };
}
