import type { Match } from '#client';
import { rulesOf } from '#games';
import { readExport, retrace, summarize, viewBoard, viewerOf, viewEvent } from '#match';
import { UserError } from '../failure.js';
import type { Frame } from '../views/replay-frame.js';
import type { Recording } from './recording.js';

/** Plays an export through the rules. Of a broken one it keeps the steps that hold, and says so. */
export function recordingOfExport(
  json: unknown,
  source: string,
  named?: Match['seats'],
): Recording {
  const file = readExport(json);
  if (typeof file === 'string') throw new UserError(`${source}: ${file}`);
  const { steps, fault } = retrace(rulesOf, file);
  const warning = fault && `${source} is broken at version ${fault.version}. ${fault.reason}`;
  if (warning && steps.length === 0) throw new UserError(warning, 1);

  return {
    warning,
    steps: steps.length,
    viewpoints: [null, 0, 1],
    frame(number, seat) {
      const step = steps[number - 1];
      if (!step) throw new RangeError(`There is no step ${number}.`);
      const { match, events } = step;
      const game = rulesOf(match.setup);
      const viewer = seat === null ? { seat, seesAll: true } : viewerOf(match, seat);
      const seats = match.seats.map((held, index) =>
        held.type === 'player' ? (named?.[index] ?? held) : held,
      );
      const frame = {
        match: {
          ...summarize(game, match, viewer),
          seats,
          legalMoves: [],
          state: viewBoard(game, match, viewer),
        },
        events: events.map((event) => viewEvent(game, event, viewer)),
      };
      // These are the functions that the server answers with, so the JSON is the API's.
      return Promise.resolve(JSON.parse(JSON.stringify(frame)) as Frame);
    },
  };
}
