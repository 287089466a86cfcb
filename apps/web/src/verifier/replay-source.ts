import type { AnyEvent, AnyMatch } from 'gemfall/client';
import {
  described,
  fold,
  GameFault,
  type Match,
  readExport,
  retrace,
  type Retracing,
  type Rulebook,
  summarize,
  UnknownRulesError,
  viewBoard,
  type Viewer,
  viewerOf,
  wordsOf,
} from '#match';
import type { FrameSource } from '../replay/recording.js';

/** All that a replay needs, with no server behind it. */
export interface ReplaySource {
  readonly match: AnyMatch;
  readonly log: readonly AnyEvent[];
  readonly read: FrameSource;
  /** False if the log breaks, and so this is only the steps before that. */
  readonly whole: boolean;
}

/** Plays an export through the rules. Null if not even its first step can be played. */
export function replaySourceOf(
  rulebook: Rulebook,
  json: unknown,
  names: ReadonlyMap<string, string>,
): ReplaySource | null {
  const file = readExport(json);
  try {
    return typeof file === 'string' ? null : sourceOf(rulebook, retrace(rulebook, file), names);
  } catch (error) {
    // Why an export cannot be played is for its verdict to say.
    if (error instanceof UnknownRulesError || error instanceof GameFault) return null;
    throw error;
  }
}

function sourceOf(
  rulebook: Rulebook,
  { steps, fault }: Retracing,
  names: ReadonlyMap<string, string>,
): ReplaySource | null {
  const last = steps.at(-1)?.match;
  if (!last) return null;
  const log = steps.flatMap(({ events }) => events);
  const game = rulebook.of(last.setup);
  const allSeeing = { ...viewerOf(last, null), seesAll: true };

  const frameOf = (match: Match, viewer: Viewer): AnyMatch => {
    const seats = match.seats.map((held) =>
      held.type === 'player' ? { ...held, name: names.get(held.id) } : held,
    );
    const state = viewBoard(game, match, viewer);
    const shown = { seats, state, you: null, legalMoves: [] };
    const frame = { ...summarize(game, match, viewer), ...shown, ...wordsOf(game, match, shown) };
    // These are the functions that the server answers with, so the JSON is the API's.
    return JSON.parse(JSON.stringify(frame)) as AnyMatch;
  };

  return {
    match: frameOf(last, allSeeing),
    log: JSON.parse(JSON.stringify(log.map((event) => described(game, event)))) as AnyEvent[],
    whole: fault === null,
    read({ version, seat }) {
      const then = fold(rulebook, log.slice(0, version));
      return Promise.resolve(frameOf(then, seat === undefined ? allSeeing : viewerOf(then, seat)));
    },
  };
}
