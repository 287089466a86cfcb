// Holds who was to sit where, and with which deck, against who did.
import {
  difference,
  hostOf,
  type Occupant,
  openSeats,
  type Seat,
  seatingAfter,
  seatRangeOf,
} from '#match';
import { type Compared, compareValue, isChange, type LoggedTerms } from './compared.js';
import { quoted } from './receipt.js';
import type { LaterComputer, SeatRequest, Terms } from './terms-schema.js';

const USUAL_LEVEL = 'basic';

export function compareSeats(terms: Terms, log: LoggedTerms): Compared[] {
  if (terms.status) return compareShown(terms, log);
  return terms.seats ? comparePairing(terms.seats, log) : compareChallenge(terms, log);
}

/** Players come and go while a match waits, so what a joiner read must fit some moment of that. */
function compareShown(terms: Terms, log: LoggedTerms): Compared[] {
  const { setup, changes } = log;
  const { seats, host = hostOf(setup) } = terms;
  const atEachMoment = Array.from({ length: changes.length + 1 }, (_, count) =>
    seats ? compareOccupants(seats, seatingAfter(setup, changes.slice(0, count)).seats) : [],
  );
  const faults = (compared: Compared[]): number => compared.filter(isChange).length;
  const closest = atEachMoment.reduce((best, one) => (faults(one) < faults(best) ? one : best));
  // Only a game for two has decks.
  const own = setup.seats.findIndex((_, seat) => seat !== host);
  return [
    ...(seats ? closest : ['unknown' as const]),
    compareValue("The creator's seat", host, hostOf(setup)),
    compareJoinersDeck(own, terms.deck, log),
  ];
}

/** The operator answers for every seat and its deck. */
function comparePairing(seats: readonly SeatRequest[], log: LoggedTerms): Compared[] {
  return [
    ...compareOccupants(seats, log.setup.seats),
    ...seats.map(({ deck }, seat) => compareDeck(`Seat ${seat}'s deck`, seat, deck, log)),
  ];
}

/** Of a creator, or of any player of a rematch: they have one seat, and the rest follow in order. */
function compareChallenge(terms: Terms, log: LoggedTerms): Compared[] {
  const { setup } = log;
  const isDrawn = terms.seat === 'random';
  const own = terms.seat === 'random' ? hostOf(setup) : (terms.seat ?? 0);
  // Clients once kept no `host`, which was always 0. They marked a joiner's terms with `shown`.
  const { host = terms.shown === undefined || isDrawn ? own : 0 } = terms;
  const others: readonly (SeatRequest | undefined)[] = opponentsIn(terms, log);
  const asked = others.toSpliced(own, 0, undefined);
  const chosen = (drawn: boolean | undefined): string => (drawn ? 'drawn' : 'chosen');
  return [
    compareValue("The creator's seat", chosen(isDrawn), chosen(setup.seatDrawn)),
    compareValue("The creator's seat", host, hostOf(setup)),
    ...compareOccupants(asked, setup.seats),
    setup.seats[own]?.type === 'computer' ? { change: `Seat ${own} should be yours.` } : 'fits',
    own === host
      ? compareDeck('Your deck', own, terms.deck, log)
      : compareJoinersDeck(own, terms.deck, log),
    ...asked.map((one, seat) =>
      one?.type === 'computer' ? compareDeck(`Seat ${seat}'s deck`, seat, one.deck, log) : 'fits',
    ),
    ...compareLaterComputers(terms.computers ?? [], log),
  ];
}

/** By default, computers fill the game's fewest seats. Without its rules, any number may be that. */
function opponentsIn({ opponent, opponents }: Terms, log: LoggedTerms): readonly SeatRequest[] {
  if (opponent) return [opponent];
  const fewest = log.game ? seatRangeOf(log.game).min : log.setup.seats.length;
  return opponents ?? new Array<SeatRequest>(fewest - 1).fill({ type: 'computer' });
}

/**
 * Each computer that the creator asked for must have been seated. One that they have no record of is
 * no forgery, since they may have asked for it from another client.
 */
function compareLaterComputers(asked: readonly LaterComputer[], log: LoggedTerms): Compared[] {
  const unclaimed = log.changes.flatMap((change, index) => {
    if (change.type !== 'ComputerSeated') return [];
    const lastOpen = openSeats(seatingAfter(log.setup, log.changes.slice(0, index))).at(-1);
    return { ...change.data, lastOpen };
  });
  // One with no seat could otherwise claim the event of one that named it.
  const namedFirst = asked.toSorted((one, other) => (other.seat ?? -1) - (one.seat ?? -1));
  const compared = namedFirst.map(({ seat, level, deck }): Compared => {
    const wanted = level ?? USUAL_LEVEL;
    const index = unclaimed.findIndex(
      (one) => one.level === wanted && one.seat === (seat ?? one.lastOpen),
    );
    const [seated] = index === -1 ? [] : unclaimed.splice(index, 1);
    if (seated) return compareDeck(`Seat ${seated.seat}'s deck`, seated.seat, deck, log);
    const where = typeof seat === 'number' ? `Seat ${seat}` : 'The last open seat';
    return { change: `${where} should have gone to the ${quoted(wanted)} computer.` };
  });
  return unclaimed.length > 0 ? [...compared, 'unknown'] : compared;
}

/** Undefined stands for the player's own seat. */
function compareOccupants(
  asked: readonly (SeatRequest | undefined)[],
  logged: readonly Occupant[],
): Compared[] {
  return [
    compareValue('The number of seats', asked.length, logged.length),
    ...logged.map((occupant, seat) => compareOccupant(seat, asked[seat], occupant)),
  ];
}

function compareOccupant(seat: Seat, asked: SeatRequest | undefined, logged: Occupant): Compared {
  if (!asked) return 'fits';
  const [wanted, found] = [occupantInWords(asked), occupantInWords(logged)];
  if (wanted !== found) return { change: `Seat ${seat} should be ${wanted}, but is ${found}.` };
  if (logged.type !== 'player' || logged.id === asked.id?.toLowerCase()) return 'fits';
  return { change: `Seat ${seat} was given to another player.` };
}

function occupantInWords({ type, level, listed }: SeatRequest): string {
  if (type === 'computer') return `the ${quoted(level ?? USUAL_LEVEL)} computer's`;
  if (type === 'player') return "a named player's";
  return listed === false ? 'open by link only' : 'open to anyone';
}

/** A joiner who names no deck plays any that the invitation holds, which they did not send. */
function compareJoinersDeck(seat: Seat, deck: unknown, log: LoggedTerms): Compared {
  if (deck === undefined && log.setup.loadouts?.[seat]) return 'unknown';
  return compareDeck('Your deck', seat, deck, log);
}

function compareDeck(whose: string, seat: Seat, deck: unknown, log: LoggedTerms): Compared {
  const [decks, logged] = [log.game?.decks, log.loadouts?.[seat]];
  if (!decks || !logged) return 'fits';
  const named = deck ?? Object.keys(decks.ready)[0];
  // A saved deck's id says nothing of its cards.
  const written =
    typeof named === 'string' ? new Map(Object.entries(decks.ready)).get(named) : named;
  // A log has names as they were written, or as they were meant.
  const readings = [
    decks.schemas.loadout.safeParse(written).data ?? decks.check(written).loadout,
    decks.check(decks.asMeant(written)).loadout,
    ...decks.former.filter(({ id }) => id === named).map((one) => decks.check(one).loadout),
  ].filter((loadout) => loadout !== null);
  if (readings.length === 0) return 'unknown';
  // Whether it is ranked is for the catalogue of the day to say, and changes no deal.
  const { ranked } = logged;
  if (readings.some((asked) => difference({ ...asked, ranked }, logged) === null)) return 'fits';
  return { change: `${whose} has another faction, leader or cards, or has them in another order.` };
}
