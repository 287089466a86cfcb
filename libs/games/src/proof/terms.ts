// Holds the terms on which a player entered a match against those in its log.
import { z } from 'zod';
import {
  type Decks,
  difference,
  fitsARequest,
  type Game,
  type Loadout,
  nullsLeftOut,
  type Occupant,
  type Seat,
  seatSchema,
  type Setup,
  unsettled,
} from '#match';
import type { MatchForgery } from './forgery.js';
import { quoted } from './receipt.js';

const deckSchema = z.unknown().refine((loadout) => fitsARequest({ loadout }));

const seatRequestSchema = z.object({
  type: z.enum(['computer', 'player', 'open']),
  id: z.string().nullish(),
  level: z.string().nullish(),
  listed: z.boolean().nullish(),
  deck: deckSchema.optional(),
});
type SeatRequest = z.infer<typeof seatRequestSchema>;

export const termsSchema = z.object({
  game: z.string(),
  options: z
    .looseObject({})
    .refine((options) => fitsARequest(options))
    .nullish(),
  turnSeconds: z.int().nullish(),
  visibility: z.string().nullish(),
  seed: z.string().nullish(),
  opponent: seatRequestSchema.nullish(),
  seats: z.tuple([seatRequestSchema, seatRequestSchema]).nullish(),
  /** The player's own. For a joiner, null is the usual one even if an invitation holds another. */
  deck: deckSchema.optional(),
  /** Only a match that was read has this, and so its reader is the joiner. */
  status: z.literal('waiting').optional(),
  seat: seatSchema.optional(),
  /** True if some of this is the server's word from before the match. The default for a joiner. */
  shown: z.boolean().optional(),
  /** True if the options were written for the seats the other way round, as in some rematches. */
  swapped: z.boolean().optional(),
});

/**
 * The body that created a match, or the match as its joiner read it, with the `deck` that they
 * brought. What is left out must have the API's default in the log.
 */
export type Terms = z.infer<typeof termsSchema>;

/**
 * How far terms that fit rule out a steered deal. They are `uneven` if they fix part of it or favour
 * a seat, and the player has only the server's word for who chose them.
 */
export type TermsFit = 'whole' | 'uneven' | 'part';

/** The API's defaults. */
const USUAL = { turnSeconds: 86_400, visibility: 'private', level: 'basic' };

/** One term fits, is not known well enough to compare, or has been changed. */
type Compared = 'fits' | 'unknown' | { readonly change: string };

/** What a log says of its terms. */
export interface LoggedTerms {
  /** Its first event's data. */
  readonly setup: Setup;
  /** Missing if the rules are not at hand. */
  readonly game?: Game;
  /** The decks that were played, the joiner's too. */
  readonly loadouts?: Setup['loadouts'];
}

/** The first change, or else how much could be compared. */
export function checkTerms(terms: Terms, log: LoggedTerms): TermsFit | MatchForgery {
  const { setup, game } = log;
  const { seat = terms.status ? 1 : 0, shown = seat === 1 } = terms;
  const entered = { ...terms, seat, shown };
  const asked = seatsAskedIn(entered);
  const compared = [
    compareValue('The game', terms.game, setup.game),
    compareOptions(entered, setup, game),
    compareValue(
      'The time for a turn, in seconds,',
      terms.turnSeconds ?? USUAL.turnSeconds,
      setup.turnSeconds,
    ),
    compareValue('The visibility', terms.visibility ?? USUAL.visibility, setup.visibility),
    compareValue('The seed', terms.seed ?? setup.seed, setup.seed),
    ...setup.seats.map((occupant, one) => compareOccupant(one, asked[one], occupant)),
    ...setup.seats.map((_, one) => compareSeatsDeck(one, entered, asked[one], log)),
  ];

  const changed = compared.find((one) => typeof one === 'object');
  if (changed) {
    const reason = `This log does not have the terms that you ${shown ? 'agreed to' : 'sent'}. ${changed.change}`;
    return { kind: 'other-terms', reason };
  }
  if (!game || compared.includes('unknown')) return 'part';
  return shown && !game.isFair(setup.options) ? 'uneven' : 'whole';
}

/** Undefined for a seat of which the terms say nothing. */
function seatsAskedIn({ seats, opponent, seat }: Terms): readonly (SeatRequest | undefined)[] {
  if (seats) return seats;
  if (seat === 0) return [undefined, opponent ?? { type: 'computer' }];
  return [opponent ?? undefined, undefined];
}

function compareValue(name: string, asked: unknown, logged: unknown): Compared {
  if (asked === logged) return 'fits';
  return { change: `${name} should be ${inWords(asked)}, but is ${inWords(logged)}.` };
}

function inWords(value: unknown): string {
  if (value === undefined) return 'left out';
  if (typeof value === 'string') return quoted(value);
  return isContainer(value) ? 'something else' : JSON.stringify(value);
}

const isContainer = (value: unknown): boolean => typeof value === 'object' && value !== null;

function compareOptions(terms: Terms, setup: Setup, game: Game | undefined): Compared {
  const given = terms.options ?? {};
  // Only the rules know the defaults and transforms of what was sent. What was shown has had them.
  if (!game) return terms.shown && !terms.swapped ? compareFilled(given, setup.options) : 'unknown';
  const swap = terms.swapped ? game.swapSeats?.bind(game) : undefined;
  if (!swap && difference(given, setup.options) === null) return 'fits';

  const filled = game.schemas.options.safeParse(nullsLeftOut(unsettled(game, given))).data;
  if (!filled) return 'unknown';
  const asked = swap?.(filled) ?? filled;
  // A log has names as they were written, or as they were meant.
  if (difference(asked, setup.options) === null) return 'fits';
  return compareFilled(game.optionsAsMeant?.(asked) ?? asked, setup.options);
}

function compareFilled(asked: object, logged: object): Compared {
  const wanted = new Map<string, unknown>(Object.entries(asked));
  const found = new Map<string, unknown>(Object.entries(logged));
  for (const name of Object.keys({ ...asked, ...logged })) {
    const [one, other] = [wanted.get(name), found.get(name)];
    if (difference(one, other) === null) continue;
    const option = `The option ${quoted(name)}`;
    return isContainer(one)
      ? { change: `${option} has other contents, or has them in another order.` }
      : compareValue(option, one, other);
  }
  return 'fits';
}

function compareOccupant(seat: Seat, asked: SeatRequest | undefined, logged: Occupant): Compared {
  if (!asked) return 'fits';
  const [wanted, found] = [occupantInWords(asked), occupantInWords(logged)];
  if (wanted !== found) return { change: `Seat ${seat} should be ${wanted}, but is ${found}.` };
  if (logged.type !== 'player' || logged.id === asked.id?.toLowerCase()) return 'fits';
  return { change: `Seat ${seat} was given to another player.` };
}

function occupantInWords({ type, level, listed }: SeatRequest): string {
  if (type === 'computer') return `the ${quoted(level ?? USUAL.level)} computer's`;
  if (type === 'player') return "a named player's";
  return listed === false ? 'open by link only' : 'open to anyone';
}

/** A player answers for their own deck and a computer's, and the operator for both. */
function compareSeatsDeck(
  seat: Seat,
  terms: Terms,
  asked: SeatRequest | undefined,
  { setup, game, loadouts }: LoggedTerms,
): Compared {
  const logged = loadouts?.[seat];
  if (!game?.decks || !logged) return 'fits';
  if (asked?.type === 'computer' || (terms.seats && !terms.shown))
    return compareDeck(`Seat ${seat}'s deck`, asked?.deck, logged, game.decks);
  if (seat !== terms.seat) return 'fits';
  // A joiner who names no deck plays any that the invitation holds, which they did not send.
  if (seat === 1 && terms.deck === undefined && setup.loadouts?.[1]) return 'unknown';
  return compareDeck('Your deck', terms.deck, logged, game.decks);
}

function compareDeck(whose: string, deck: unknown, logged: Loadout, decks: Decks): Compared {
  const named = deck ?? Object.keys(decks.ready)[0];
  // A saved deck's id says nothing of its cards.
  const written =
    typeof named === 'string' ? new Map(Object.entries(decks.ready)).get(named) : named;
  // A log has names as they were written, or as they were meant.
  const readings = [
    decks.schemas.loadout.safeParse(written).data ?? decks.check(written).loadout,
    decks.check(decks.asMeant(written)).loadout,
  ].filter((loadout) => loadout !== null);
  if (readings.length === 0) return 'unknown';
  // Whether it is ranked is for the catalogue of the day to say, and changes no deal.
  const { ranked } = logged;
  if (readings.some((asked) => difference({ ...asked, ranked }, logged) === null)) return 'fits';
  return { change: `${whose} has another faction, leader or cards, or has them in another order.` };
}
