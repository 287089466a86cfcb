// A thread of a `MatchPool`. No bot's code runs here, so the log outlives whatever a bot does.
import { type Game, type Match, type Result, seatsToMove, type Situation, turnOf } from '#match';
import { type Pair, pairOf, type Seat, seatOfTwo, SEATS } from '#two-seats';
import { explainFault, loadGame } from '../own-games.js';
import { ArenaLog, makeMove } from './arena-log.js';
import type { MatchPlan, ArenaResult, Contestant, Failure, Forfeit } from './match-plan.js';
import { contestantFor } from './contestant.js';
import { flushPrinted } from './printed.js';

let loaded: Game | undefined;
/** A contestant keeps its seat, and its thread, until a match names another for it. */
const seated = new Map<Seat, { readonly name: string; readonly contestant: Contestant }>();

export async function admit(plan: MatchPlan): Promise<void> {
  await takeSeats((loaded ??= await loadGame(plan.source)), plan);
}

async function takeSeats(game: Game, { names }: MatchPlan): Promise<Pair<Contestant>> {
  return [await takeSeat(game, 0, names[0]), await takeSeat(game, 1, names[1])];
}

async function takeSeat(game: Game, seat: Seat, name: string): Promise<Contestant> {
  let holder = seated.get(seat);
  if (holder?.name !== name) {
    holder?.contestant.close?.();
    holder = { name, contestant: await contestantFor(game, name) };
    seated.set(seat, holder);
  }
  await holder.contestant.prepare().finally(flushPrinted);
  return holder.contestant;
}

/** A fault of the game's own is no contestant's forfeit: it ends the run. */
export default async function play(plan: MatchPlan): Promise<ArenaResult> {
  const game = (loaded ??= await loadGame(plan.source));
  return playOut(game, plan).catch((error: unknown) =>
    explainFault(error, [game], `, and showed on seed ${plan.seed}`),
  );
}

/** Plays one match through the same `create` and `decide` as a server does. */
async function playOut(game: Game, plan: MatchPlan): Promise<ArenaResult> {
  const contestants = await takeSeats(game, plan);
  let log = new ArenaLog(game, plan);
  const times = pairOf((): number[] => []);
  const handed = new Map<Seat, Situation>();
  const forfeits: Forfeit[] = [];
  const blame = (seat: Seat, failure: Failure): void => {
    const { view = null, legalMoves = [] } = handed.get(seat) ?? {};
    forfeits.push({ seat, ...failure, view, legalMoves });
  };
  // Where both move at once they share a clock, so the other has its chance before that runs out.
  const next = (): Seat | undefined =>
    seatsToMove(log.match)
      .map(seatOfTwo)
      .find((seat) => forfeits.every((forfeit) => forfeit.seat !== seat));

  for (let seat = next(); seat !== undefined; seat = next()) {
    const turn = turnOf(game, log.match, seat, plan.names[seat]);
    if (!turn) throw new RangeError(`Seat ${seat} is to move, but has no turn.`);
    handed.set(seat, turn.situation);
    const answer = await contestants[seat].ask(turn, plan.seed, plan.moveSeconds);
    if (answer.ms !== undefined) times[seat].push(answer.ms);
    const failure = 'failure' in answer ? answer.failure : makeMove(game, log, seat, answer.move);
    if (!failure) continue;
    blame(seat, failure);
    if (failure.kind !== 'slow') break;
  }
  if (forfeits[0]) log.forfeit(forfeits[0]);

  const exitReports = await Promise.all(
    contestants.map(async (contestant) => contestant.finish?.(resultOf(log.match))),
  );
  if (forfeits.length === 0) {
    for (const seat of SEATS)
      if (exitReports[seat]?.failure) blame(seat, exitReports[seat].failure);
    if (forfeits[0]) (log = log.reopened()).forfeit(forfeits[0]);
  }
  await flushPrinted();

  const stderr = pairOf((seat) => exitReports[seat]?.stderr ?? '');
  return {
    winner: SEATS.find((seat) => seat === resultOf(log.match)?.winner) ?? null,
    forfeits: forfeits.map(({ seat, reason }) => ({ seat, reason })),
    fingerprint: log.fingerprint(),
    moves: pairOf((seat) => times[seat].length),
    thinkingMs: pairOf((seat) => times[seat].reduce((sum, ms) => sum + ms, 0)),
    file: plan.keepLog ? log.saved(forfeits, stderr) : null,
  };
}

function resultOf({ progress }: Match): Result | null {
  return progress.status === 'finished' ? progress.result : null;
}
