import {
  drawingOf,
  type MatchExport,
  readExport,
  retrace,
  type Retracing,
  type Rulebook,
  summarize,
  viewBoard,
  viewerOf,
  viewEvent,
} from '#match';
import type { Cast } from '#narration';
import { UserError } from '../failure.js';
import { explainFault } from '../own-games.js';
import type { Frame } from '../views/replay-frame.js';
import { arenaNotesIn } from './arena-notes.js';
import type { Recording } from './recording.js';

/** Plays an export through the rules. Of a broken one it keeps the steps that hold, and says so. */
export function recordingOfExport(
  rulebook: Rulebook,
  json: unknown,
  source: string,
  cast: Partial<Cast>,
): Recording {
  const file = readExport(json);
  if (typeof file === 'string') throw new UserError(`${source}: ${file}`);
  const { steps, fault } = retraced(rulebook, file);
  const warning = fault && `${source} is broken at version ${fault.version}. ${fault.reason}`;
  if (warning && steps.length === 0) throw new UserError(warning, 1);
  const arena = arenaNotesIn(json);

  return {
    warning,
    steps: steps.length,
    viewpoints: [null, 0, 1],
    frame(number, seat) {
      const step = steps[number - 1];
      if (!step) throw new RangeError(`There is no step ${number}.`);
      const { match, events } = step;
      const game = rulebook.of(match.setup);
      const viewer = seat === null ? { seat, seesAll: true } : viewerOf(match, seat);
      const seats = match.seats.map((held, index) =>
        held.type === 'player'
          ? (cast.seats?.[index] ?? { ...held, name: arena?.names[index] })
          : held,
      );
      const state = viewBoard(game, match, viewer);
      const frame = {
        match: {
          ...summarize(game, match, viewer),
          seats,
          // "You" is the reader, through whoever's eyes they look.
          you: cast.you ?? null,
          legalMoves: [],
          state,
          ...drawingOf(game, match, state),
        },
        events: events.map((event) => viewEvent(game, event, viewer)),
        forfeits: number === steps.length && !fault ? arena?.forfeits : undefined,
      };
      // These are the functions that the server answers with, so the JSON is the API's.
      return Promise.resolve(JSON.parse(JSON.stringify(frame)) as Frame);
    },
  };
}

function retraced(rulebook: Rulebook, file: MatchExport<unknown>): Retracing {
  try {
    return retrace(rulebook, file);
  } catch (error) {
    return explainFault(error, rulebook.games);
  }
}
