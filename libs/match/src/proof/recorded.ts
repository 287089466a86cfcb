// Reads, from an event that nobody has vouched for, the command that must have caused it.
import { z } from 'zod';
import { commitmentTo, hashEvent } from '../chain.js';
import type { Plan } from '../create.js';
import type { Action } from '../decide.js';
import type { Loadout } from '../decks.js';
import type { Fact } from '../draft.js';
import {
  type CancelReason,
  idSchema,
  isLifeCycleEvent,
  type LifeCycleEvent,
  lifeCycleEventSchema,
  MOST_LABEL_LENGTH,
  type Setup,
  setupSchema,
} from '../events.js';
import { firstFormatWith, fitsItsFormat } from '../formats.js';
import { type Game, takesSeats } from '../game.js';
import { playersAt } from '../match.js';
import type { Seat } from '../seat.js';
import { awaitedSeats, hostOf, invitedSeats } from '../seating.js';
import { presetsDecks } from '../setup.js';
import { Departure, fitsARequest, valid } from './departure.js';
import { isDrawnFairly, WRONG_SEAT } from './drawn-seat.js';
import type { MatchExport } from './export.js';

const envelopeSchema = z.object({
  version: z.int(),
  type: z.string(),
  at: z.iso.datetime({ precision: 3, error: 'must be a time in UTC, to the millisecond' }),
  data: z.looseObject({}),
  hash: z.string(),
});
export type Recorded = z.infer<typeof envelopeSchema>;

/** The event that stands in a version's place, if it has the form of one. */
export function recordedAt({ events }: MatchExport<unknown>, version: number): Recorded {
  if (version > events.length)
    throw new Departure('The log ends here, before the match is over.', 'cut-short');
  const event = valid(envelopeSchema, events[version - 1]);
  if (event.version === version) return event;
  throw new Departure(
    `Version ${event.version} stands in its place: an event is missing, repeated or moved.`,
  );
}

/** The first event's data, as far as it can be checked without the game's rules. */
export function setupIn(file: MatchExport<unknown>, { type, at, data, hash }: Recorded): Setup {
  if (type !== 'MatchCreated') throw new Departure('A log begins with MatchCreated.');
  if (!fitsARequest(data) || !file.matchId.isWellFormed()) throw tooMuch();
  const setup = valid(setupSchema, data, ['data']);
  if (setup.seedCommitment !== commitmentTo(file.seed)) {
    throw new Departure(
      "The export's seed is not the one that the server committed to.",
      'other-seed',
    );
  }
  if (formatOf(file, setup) !== file.formatVersion)
    throw new Departure("Its format is not the export's.");
  // This hash needs no rules, so it tells a changed `game` or `rulesVersion` from a later release's.
  if (
    hash !==
    hashEvent(file.seed, '', { matchId: file.matchId, version: 1, step: 1, type, at, data })
  ) {
    throw new Departure(
      'Its hash does not fit: the event, its hash or the matchId has been changed.',
    );
  }
  return setup;
}

const anyFactSchema = envelopeSchema.pick({ type: true, data: true });

/** An export has the format that its log ends in, which a later event can have raised. */
function formatOf({ events }: MatchExport<unknown>, { formatVersion }: Setup): number {
  return events.reduce<number>((format, event) => {
    const fact = anyFactSchema.safeParse(event).data;
    return fact ? Math.max(format, firstFormatWith(fact)) : format;
  }, formatVersion);
}

/** True if some request could have seated a match in this way. */
function isSeatedSoundly(setup: Setup, game: Game, waits: boolean): boolean {
  const { seats, host, seatDrawn, invitation } = setup;
  const players = playersAt(setup);
  const hasCreator = waits || host !== undefined || seatDrawn;
  return (
    takesSeats(game, seats.length) &&
    new Set(players).size === players.length &&
    (!hasCreator ||
      (seats[hostOf(setup)]?.type === 'player' && invitation === players.length > 1)) &&
    (!invitation || waits)
  );
}

/** What the creator must have asked for. */
export function planIn(file: MatchExport<unknown>, setup: Setup, game: Game): Plan {
  const { seats, label, rated, turnSeconds, clock } = setup;
  const waits = awaitedSeats({ setup, seats }).length > 0;
  if (!isSeatedSoundly(setup, game, waits))
    throw new Departure('No request could have seated a match in this way.');
  if (!isDrawnFairly(setup, file.seed)) throw new Departure(WRONG_SEAT, 'wrong-deal');
  if ((turnSeconds === null) === (clock === undefined))
    throw new Departure('A match has either turnSeconds or a clock.');
  if (!fitsItsFormat(setup))
    throw new Departure(`No match on these terms began in format ${setup.formatVersion}.`);
  if (Array.from(label ?? '').length > MOST_LABEL_LENGTH)
    throw new Departure('The label is too long.');
  const options = valid(game.schemas.options, setup.options, ['data', 'options']);
  if (!(rated || waits ? /^[\da-f]{64}$/ : /^.{1,1000}$/su).test(file.seed)) {
    throw new Departure(
      'A seed that nobody chose is 32 bytes in hex, and a chosen one is 1 to 1,000 characters.',
    );
  }
  return {
    ...setup,
    id: valid(idSchema, file.matchId, ['matchId']),
    seed: file.seed,
    options,
    loadouts: loadoutsIn(setup, game),
    // The log does not say who chose the seed, and only a match that starts at once can have been given one.
    seedChosen: !rated && !waits,
  };
}

/** The command that a step's first event records. */
export function actionIn(event: Fact, game: Game, setup: Setup): Action {
  if (!fitsARequest(event.data)) throw tooMuch();
  if (isLifeCycleEvent(event)) {
    valid(lifeCycleEventSchema, event);
    return lifeCycleAction(event, game, setup);
  }
  valid(game.schemas.event, event);
  const made = game.moveIn(event);
  if (!made) throw notACommand(event);
  return { type: 'move', seat: made.seat, move: valid(game.schemas.move, made.move, ['data']) };
}

function lifeCycleAction(event: LifeCycleEvent, game: Game, setup: Setup): Action {
  switch (event.type) {
    case 'PlayerJoined': {
      const { playerId, loadout, entropy } = event.data;
      return { type: 'join', playerId, loadout: loadoutIn(loadout, game, ['loadout']), entropy };
    }
    case 'SeatGivenBack':
      return { type: 'cancel', seat: event.data.seat };
    case 'ComputerSeated': {
      const { seat, level, loadout } = event.data;
      return { type: 'seat-computer', seat, level, loadout: loadoutIn(loadout, game, ['loadout']) };
    }
    case 'DrawOffered':
      return { type: 'offer-draw', seat: event.data.seat };
    case 'TimeGivenBack':
      return { type: 'give-time-back', milliseconds: event.data.milliseconds };
    case 'PlayerResigned':
      return { type: 'resign', seat: event.data.seat };
    case 'TurnTimedOut':
      return { type: 'run-out' };
    case 'MatchCancelled':
      return cancellation(event.data, game, setup);
    case 'MatchCreated':
    case 'MatchStarted':
    case 'TurnChanged':
    case 'MatchEnded':
      throw notACommand(event);
  }
}

/** A game's fault is taken as the server's word: by now its author may have mended it. */
function cancellation(
  { reason, seat }: { reason: CancelReason; seat?: Seat },
  { file }: Game,
  setup: Setup,
): Action {
  switch (reason) {
    case 'withdrawn':
      return { type: 'cancel', seat: hostOf(setup) };
    case 'declined': {
      const decliner = seat ?? invitedSeats(setup)[0];
      if (decliner === undefined) throw new Departure('Nobody was invited, so nobody can decline.');
      return { type: 'cancel', seat: decliner };
    }
    case 'expired':
      return { type: 'run-out' };
    case 'game-fault':
      if (file === undefined) throw new Departure('A built-in game is never called off as faulty.');
      return { type: 'call-off', reason };
    case 'called-off':
      return { type: 'call-off', reason };
  }
}

const tooMuch = (): Departure => new Departure('It holds more than any request could have sent.');

const notACommand = ({ type }: Fact): Departure =>
  new Departure(`A move or another command should come next, but this is ${type}.`);

/** The decks of a first event: one for each seat that is filled, and none for an open one. */
function loadoutsIn(setup: Setup, game: Game): Setup['loadouts'] {
  if (!game.decks) return undefined;
  if (presetsDecks(game, setup.options)) throw new Departure('Its options must not hold decks.');
  return setup.seats.map(({ type }, seat) => {
    const loadout = setup.loadouts?.[seat] ?? null;
    const undecided = invitedSeats(setup).includes(seat) && loadout === null;
    if (undecided || type === 'open') return null;
    return loadoutIn(loadout, game, ['loadouts', String(seat)]) ?? null;
  });
}

/** The deck at a place in an event's data. It is written out there, so no catalogue is asked. */
function loadoutIn(json: unknown, { decks }: Game, place: string[]): Loadout | undefined {
  return decks && valid(decks.schemas.loadout, json, ['data', ...place]);
}
