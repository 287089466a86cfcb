import type { AnyEvent, AnyMatch } from 'gemfall/client';
import {
  fold,
  type Match,
  readExport,
  retrace,
  type Rulebook,
  summarize,
  UnknownRulesError,
  viewBoard,
  type Viewer,
  viewerOf,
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
  const { steps, fault } = retraced(rulebook, json);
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
    const frame = { ...summarize(game, match, viewer), seats, state, you: null, legalMoves: [] };
    // These are the functions that the server answers with, so the JSON is the API's.
    return JSON.parse(JSON.stringify(frame)) as AnyMatch;
  };

  return {
    match: frameOf(last, allSeeing),
    log: JSON.parse(JSON.stringify(log)) as AnyEvent[],
    whole: fault === null,
    read({ version, seat }) {
      const then = fold(rulebook, log.slice(0, version));
      return Promise.resolve(frameOf(then, seat === undefined ? allSeeing : viewerOf(then, seat)));
    },
  };
}

const NOTHING = { steps: [], fault: null };

/** Why an export cannot be played is for its verdict to say. */
function retraced(rulebook: Rulebook, json: unknown): ReturnType<typeof retrace> {
  const file = readExport(json);
  try {
    return typeof file === 'string' ? NOTHING : retrace(rulebook, file);
  } catch (error) {
    if (error instanceof UnknownRulesError) return NOTHING;
    throw error;
  }
}
