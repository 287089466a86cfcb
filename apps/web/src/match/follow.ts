// Turns a match's stream into scenes, slowly enough for a person to follow.
import type { GemfallClient, Match, MatchEvent } from 'gemfall/client';
import { type Beat, beatsOf, closesStep } from './beats.js';

/** What is on the screen. It may lag behind the server, and then offers no move. */
export interface Scene {
  readonly match: Match;
  readonly log: readonly MatchEvent[];
  /** Set while a round's result is held on the board. Calling it goes on at once. */
  readonly proceed?: () => void;
}

const MOVE_MS = 700;
const RESULT_MS: Record<Match['game'], number> = { gwent: 4000, rpsls: 1200 };

export async function follow(
  client: GemfallClient,
  first: Match,
  show: (scene: Scene) => void,
  signal: AbortSignal,
): Promise<void> {
  const { id } = first;
  let match = first;
  let log = (await client.events(id, { signal })).slice(0, first.version);
  show({ match, log });
  // On a short clock, watching must not cost a player the match.
  const pace = Math.min(1, first.turnSeconds / 60);
  let shownAt = 0;

  const play = async (beat: Beat): Promise<void> => {
    const now = await client.read(id, { signal });
    const then =
      now.version === beat.version
        ? now
        : await client.read(id, { version: beat.version, seat: now.you ?? undefined, signal });
    // Whoever can move is not kept waiting, and one's own move needs no time to take in.
    if (match.legalMoves.length === 0) await pause(shownAt + MOVE_MS * pace - Date.now());
    [match, log, shownAt] = [then, [...log, ...beat.events], Date.now()];
    if (beat.holdsResult) {
      await pause(RESULT_MS[match.game] * pace, (proceed) => show({ match, log, proceed }));
      shownAt = 0;
    } else show({ match, log });
  };

  let step: MatchEvent[] = [];
  for await (const event of client.stream(id, { after: first.version, signal })) {
    step.push(event);
    if (!closesStep(event)) continue;
    for (const beat of beatsOf(step)) await play(beat);
    step = [];
  }
}

function pause(ms: number, offerSkip?: (skip: () => void) => void): Promise<void> {
  return new Promise((resolve) => {
    offerSkip?.(resolve);
    // A hidden tab has nobody to wait for, and its timers are throttled.
    if (ms <= 0 || document.hidden) resolve();
    else setTimeout(resolve, ms);
  });
}
