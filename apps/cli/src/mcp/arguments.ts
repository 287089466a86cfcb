// What the tools take. The server knows the rules and its own limits, and checks the rest.
import { z } from 'zod';

/** With the time for the work around it, this is under the minute after which hosts give up. */
export const LONGEST_WAIT_SECONDS = 40;

/** The fields that hold more than a word, which models often send as JSON in a string. */
const NESTED = ['move', 'opponent', 'opponents', 'options', 'clock', 'deck'];

function parsed(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** As in the API, null is the same as leaving a field out, and an unknown field is refused. */
function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  const asMeant = (given: unknown): unknown =>
    Object.fromEntries(
      Object.entries(given ?? {}).flatMap(([name, value]: [string, unknown]) =>
        value === null ? [] : [[name, NESTED.includes(name) ? parsed(value) : value]],
      ),
    );
  return z.preprocess(asMeant, z.strictObject(shape));
}

const matchId = z
  .string()
  .toLowerCase()
  .regex(/^[0-9a-fA-F-]{36}$/, 'must be the id of a match, as list_matches gives it');
const game = z.string().min(1).max(100);
const count = z.int().min(0).max(1e9);
const object = z.looseObject({});
const deck = z
  .union([z.string(), object])
  .describe("Only where players bring decks: a ready or saved deck's id, or a deck written out.");
const seconds = count
  .describe(`The longest to wait. The default, and the most, is ${LONGEST_WAIT_SECONDS}.`)
  .optional();

const opponent = z.strictObject({
  type: z
    .enum(['computer', 'player', 'open'])
    .describe('A computer, an invited player, or a seat that anyone may join.'),
  level: z.string().nullish().describe("A computer's. The default is basic."),
  id: z.string().nullish().describe("An invited player's."),
  listed: z.boolean().nullish().describe('False keeps an open seat for those who have the id.'),
  deck: deck.nullish().describe("A computer's."),
});

export const listGamesSchema = fields({
  game: game.optional().describe("A game's id, for its rules, options, levels and decks."),
});

export const listMatchesSchema = fields({ game: game.optional().describe('Only of this game.') });

export const startMatchSchema = fields({
  game: game.describe('An id from list_games.'),
  opponents: z
    .array(opponent)
    .optional()
    .describe("One for each other seat. By default, basic computers fill the game's fewest seats."),
  opponent: opponent.optional().describe('Short for opponents with one item.'),
  seek: z
    .boolean()
    .optional()
    .describe('True finds players near your rating for a rated match, in place of opponents.'),
  seats: count.optional().describe('With seek: how many play.'),
  seconds: seconds.describe(`With seek: how long to look, up to ${LONGEST_WAIT_SECONDS}.`),
  seat: z
    .union([count, z.literal('random')])
    .optional()
    .describe('Yours. The default is 0.'),
  deck: deck.optional(),
  options: object.optional().describe("The game's own."),
  turnSeconds: count.optional().describe('For each turn: a day by default, or 300 with seek.'),
  clock: z
    .strictObject({ bankSeconds: count, incrementSeconds: count.nullish() })
    .optional()
    .describe('A time bank for each seat, in place of turnSeconds.'),
  visibility: z.enum(['private', 'public']).optional().describe('public lets anyone watch.'),
  label: z.string().optional().describe('Permanent text that every reader sees.'),
  seed: z.string().optional().describe('Fixes the deal. Only against computers.'),
});
export type StartArguments = z.output<typeof startMatchSchema>;

export const joinMatchSchema = fields({ matchId, deck: deck.optional() });
export type JoinArguments = z.output<typeof joinMatchSchema>;

export const getMatchSchema = fields({
  matchId,
  skipMoves: count.optional().describe('To read on in a list of legal moves that was cut short.'),
});

const NO_MOVE = 'must be a JSON object with a "type", such as one of the legal moves';

export const makeMoveSchema = fields({
  matchId,
  // Some hosts hold arguments against the schema themselves, so it has to admit a string.
  move: z
    .union([z.looseObject({ type: z.string() }), z.string()], NO_MOVE)
    .pipe(z.looseObject({ type: z.string() }, NO_MOVE))
    .describe('One of the legal moves, exactly as listed.'),
  version: count
    .optional()
    .describe(
      'The version of the match that you chose the move in. It makes a repeated or late call safe.',
    ),
});
export type MoveArguments = z.output<typeof makeMoveSchema>;

export const waitSchema = fields({ matchId, seconds });

export const resignSchema = fields({ matchId });
