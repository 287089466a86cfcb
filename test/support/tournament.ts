// Drives tournaments through the pure rules, with no server.
import { isRefusal } from '#match';
import { create, decide, evolve, owedMatches, tournamentFrom, viewOf } from '#tournament';

export const TOURNAMENT = '00000000-0000-7000-8000-0000000000ff';
/** The id of the player who enters n-th, from 1. */
export const seed = (n) => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`;
export const seedOf = (id) => id && Number(id.slice(-12));

export const DRAW = { type: 'played', winner: null };
export const wonBy = (n, { players }) => ({ type: 'played', winner: players.indexOf(seed(n)) });
export const favouriteWins = (match) => wonBy(Math.min(...match.players.map(seedOf)), match);

export const NOBODY_CAME = { ...DRAW, absent: [0, 1] };
/** These seeds never come. Any other match goes to the higher seed. */
export const without =
  (...missing) =>
  (match) => {
    const absent = [0, 1].filter((seat) => missing.includes(seedOf(match.players[seat])));
    if (absent.length === 0) return favouriteWins(match);
    return { type: 'played', winner: absent.length === 2 ? null : 1 - absent[0], absent };
  };

export const planOf = (plan) => ({
  id: TOURNAMENT,
  name: 'Winter cup',
  organiserId: null,
  game: 'rpsls',
  format: 'swiss',
  rounds: null,
  matchesPerPairing: 1,
  options: {},
  turnSeconds: 60,
  visibility: 'public',
  ...plan,
});

/** A tournament in memory, with its log. Players are told by their seeds. */
export class Hall {
  constructor(format, entrants, { formatVersion, ...plan } = {}) {
    this.log = create(planOf({ format, ...plan }), formatVersion);
    this.state = tournamentFrom(this.log);
    for (let n = 1; n <= entrants; n++) this.act({ type: 'join', playerId: seed(n) });
  }

  /** The types of the command's events, or the code of its refusal. */
  act(command) {
    const events = decide(this.state, command);
    if (isRefusal(events)) return events.code;
    this.log.push(...events);
    this.state = events.reduce(evolve, this.state);
    return events.map(({ type }) => type);
  }

  start() {
    this.act({ type: 'start' });
    return this;
  }

  withdraw(n) {
    return this.act({ type: 'withdraw', playerId: seed(n), reason: 'withdrawn' });
  }

  /** Ends the first match that is owed, or one that is `preferred`. `outcome` may be a function of it. */
  play(outcome, preferred = () => true) {
    const match = this.owed.find(preferred) ?? this.owed[0];
    const given = typeof outcome === 'function' ? outcome(match) : outcome;
    return this.act({ type: 'record', matchId: match.matchId, outcome: given });
  }

  playOut(outcome) {
    while (this.state.status === 'playing') this.play(outcome);
    return this;
  }

  get owed() {
    return owedMatches(this.state);
  }

  get view() {
    return viewOf(this.state);
  }

  /** A round's pairings, each with the higher seed first. */
  round(number) {
    return this.view.pairings
      .filter(({ round }) => round === number)
      .map(({ players }) => players.map(seedOf).sort((a, b) => (a ?? Infinity) - (b ?? Infinity)));
  }

  /** The standings, as rows of a seed and these fields. */
  table(...fields) {
    return this.view.standings.map((line) => [line.seed, ...fields.map((field) => line[field])]);
  }
}

/** Every way to pair off an even number of things. */
export function everyMatching([first, ...rest]) {
  if (rest.length === 0) return [[]];
  return rest.flatMap((mate) =>
    everyMatching(rest.filter((other) => other !== mate)).map((pairs) => [[first, mate], ...pairs]),
  );
}
