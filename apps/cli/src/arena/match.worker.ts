// A thread of a `MatchPool`. No bot's code runs here, so the log outlives whatever a bot does.
import type { Game } from '#match';
import { explainFault, loadGame } from '../own-games.js';
import { ArenaMatch } from './arena-match.js';
import { contestantFor } from './contestant.js';
import type { ArenaResult, MatchPlan } from './match-plan.js';
import { flushPrinted } from './printed.js';
import type { Contestant } from './turn.js';

let loaded: Game | undefined;
/** By seat. A worker plays the same leg of every deal, so each keeps its seat and its thread. */
const seated: Contestant[] = [];

export async function admit(plan: MatchPlan): Promise<void> {
  await takeSeats((loaded ??= await loadGame(plan.source)), plan);
}

async function takeSeats(game: Game, plan: MatchPlan): Promise<void> {
  for (const [seat, name] of plan.names.entries())
    await (seated[seat] ??= await contestantFor(game, name, plan)).prepare().finally(flushPrinted);
}

/** A fault of the game's own is no contestant's forfeit: it ends the run. */
export default async function play(plan: MatchPlan): Promise<ArenaResult> {
  const game = (loaded ??= await loadGame(plan.source));
  await takeSeats(game, plan);
  try {
    return await new ArenaMatch(game, plan, seated).play();
  } catch (error) {
    return explainFault(error, [game], `, and showed on seed ${plan.seed}`);
  } finally {
    await flushPrinted();
  }
}
