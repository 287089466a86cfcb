import { z } from 'zod';
import type { AnyMatch, GemfallClient, Seat } from '#client';
import {
  described,
  wordsOf,
  type MatchExport,
  MOST_SEATS,
  readExport,
  retrace,
  type Retracing,
  type Rulebook,
  seatSchema,
  summarize,
  viewBoard,
  viewerOf,
  viewEvent,
} from '#match';
import type { Cast } from '#narration';
import { UserError } from '../failure.js';
import { explainFault } from '../own-games.js';
import type { Frame } from '../views/replay-frame.js';

/** A seat's own view, or everything that the reader may see. */
export type Viewpoint = Seat | null;

/** How many seats a match has, and what they are called. */
export interface Table {
  readonly seats: number;
  readonly seatNames: Cast['seatNames'];
}

/** A match that can be stepped through. */
export interface Recording extends Table {
  readonly steps: number;
  /** Why the steps stop short, if they do. */
  readonly warning: string | null;
  /** What its reader should know before believing it. */
  readonly doubt?: string;
  readonly viewpoints: readonly Viewpoint[];
  /** Steps count from 1. */
  frame(step: number, viewpoint: Viewpoint): Promise<Frame>;
}

/** As much of a bot's path as a board has room for. The end tells most. */
const MOST_NAME_LENGTH = 40;

const name = z.string().transform((path) => {
  const letters = Array.from(path);
  return letters.length > MOST_NAME_LENGTH
    ? `…${letters.slice(1 - MOST_NAME_LENGTH).join('')}`
    : path;
});

const notesSchema = z.object({
  names: z.array(name).max(MOST_SEATS),
  forfeits: z.array(z.object({ seat: seatSchema, reason: z.string().max(10_000) })).max(MOST_SEATS),
});

/** What the arena saved beside a match's events. It is no part of the proof, so it may be missing. */
function arenaNotesIn(json: unknown): z.infer<typeof notesSchema> | undefined {
  return z.object({ arena: notesSchema }).safeParse(json).data?.arena;
}

/** Plays an export through the rules. Of a broken one it keeps the steps that hold, and says so. */
export function recordingOfExport(
  rulebook: Rulebook,
  json: unknown,
  source: string,
  castAt: (table: Table) => Partial<Cast>,
): Recording {
  const file = readExport(json);
  if (typeof file === 'string') throw new UserError(`${source}: ${file}`);
  const { steps, fault } = retraced(rulebook, file);
  const warning = fault && `${source} is broken at version ${fault.version}. ${fault.reason}`;
  if (warning && steps.length === 0) throw new UserError(warning, 1);
  const arena = arenaNotesIn(json);
  const setup = steps[0]?.match.setup;
  const seatNames = setup && rulebook.of(setup).seatNames;
  const table = { seats: setup?.seats.length ?? 0, seatNames };
  const cast = castAt(table);

  return {
    warning,
    steps: steps.length,
    ...table,
    viewpoints: [null, ...(setup?.seats.keys() ?? [])],
    frame(number, seat) {
      const step = steps[number - 1];
      if (!step) throw new RangeError(`There is no step ${number}.`);
      const { match, events } = step;
      const game = rulebook.of(match.setup);
      const viewer = seat === null ? { seat, seesAll: true } : viewerOf(match, seat);
      // By id, since somebody else may have held a seat while the match waited.
      const seats = match.seats.map((held, index) =>
        held.type === 'player'
          ? (cast.seats?.find(({ id }) => id === held.id) ?? { ...held, name: arena?.names[index] })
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
          ...wordsOf(game, match, { state, legalMoves: [] }),
        },
        events: events.map((event) => described(game, viewEvent(game, event, viewer))),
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

/** The server shows each step of a match that has no export yet, or whose rules only it has. */
export async function recordingOnServer(
  client: GemfallClient<AnyMatch>,
  { id, you, seed, seats, seatNames }: AnyMatch & Cast,
): Promise<Recording> {
  const log = await client.events(id);
  return {
    steps: log.at(-1)?.step ?? 0,
    warning: null,
    seats: seats.length,
    seatNames,
    viewpoints: seed === null ? [you] : [null, ...seats.keys()],
    async frame(step, seat) {
      const events = log.filter((event) => event.step === step);
      return {
        events,
        match: await client.read(id, { version: events.at(-1)?.version, seat: seat ?? undefined }),
      };
    },
  };
}
