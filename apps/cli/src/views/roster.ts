// Who is at a match: while it waits, while it is played, and how they finished.
import stringWidth from 'string-width';
import type { AnyMatch, Result, Schemas, Seat } from '#client';
import {
  banksAt,
  type Cast,
  clockFace,
  occupantOf,
  placingsOf,
  seatCalled,
  teamCalled,
} from '#narration';
import { ratingAfter } from './ratings.js';
import { clipped, colours, COLUMNS, inColumns, padded, wrapped } from './text.js';

type Table = AnyMatch & Cast;

const MOST_NAME_COLUMNS = 26;
const MOST_SEAT_COLUMNS = 14;

/** "North: Kim (you)". A game knows its players only by seat, so the reader is told who has which. */
function seated(match: Table, seat: Seat): string {
  const name = `${clipped(occupantOf(match, seat), MOST_NAME_COLUMNS)}${seat === match.you ? ' (you)' : ''}`;
  if (match.seats.length === 1 && !match.seatNames) return name;
  const place = clipped(seatCalled(match, seat), MOST_SEAT_COLUMNS);
  return `${match.seatNames ? place : place.replace(/^./, (first) => first.toUpperCase())}: ${name}`;
}

interface Row {
  readonly lead: string;
  readonly who: string;
  readonly facts: readonly string[];
}

/** The facts are lined up, unless the screen is too narrow for that. */
function tabled(rows: readonly Row[], sideBySide: boolean): string[] {
  const width = Math.max(...rows.map(({ who }) => stringWidth(who)));
  const cells = rows.map(({ lead, who, facts }) =>
    `${lead}${padded(who, width)}  ${facts.join(' · ')}`.trimEnd(),
  );
  if (cells.some((cell) => stringWidth(cell) > COLUMNS))
    return rows.flatMap(({ lead, who, facts }) => wrapped([who, ...facts].join(' · '), lead));
  return (sideBySide ? inColumns(cells, 2) : null) ?? cells;
}

/** Every seat in turn order. An arrow marks those that are to move. */
export function rosterLines(match: Table): string[] {
  const { status, toMove, awaited, left, drawOffers } = match;
  const banks = status === 'waiting' ? null : banksAt(match, Date.now());
  const rows = match.seats.map(({ type }, seat): Row => {
    const bank = type === 'player' && !left.includes(seat) ? banks?.[seat] : undefined;
    return {
      lead: toMove.some((mover) => mover === seat) ? colours.bold('▸ ') : '  ',
      who: seated(match, seat),
      facts: [
        ...[teamCalled(match, seat)].filter((team) => team !== null),
        ...(type === 'player' && awaited.includes(seat) ? ['invited'] : []),
        ...(bank === undefined ? [] : [clockFace(bank)]),
        ...(left.includes(seat) ? [colours.yellow('has left')] : []),
        ...(drawOffers.includes(seat) ? [colours.yellow('offers a draw')] : []),
      ],
    };
  });
  return tabled(rows, status !== 'waiting');
}

/** Every seat, best first. */
export function rankingLines(
  match: Table,
  result: Result,
  ratings: readonly Schemas['SeatRating'][] = [],
): string[] {
  const placings = placingsOf(result, match);
  // A sole team that loses has rank 2, and nobody above it.
  const isContest = placings.some(({ rank }) => rank === 1) && placings.length > 1;
  const rows = placings.map(({ seat, rank, score, hasLeft }): Row => {
    const rating = ratings[seat];
    return {
      lead: isContest ? `${rank}. ` : '',
      who: seated(match, seat),
      facts: [
        ...[teamCalled(match, seat)].filter((team) => team !== null),
        ...(score === undefined ? [] : [`score ${score}`]),
        ...(rating ? [`rating ${ratingAfter(rating)}`] : []),
        ...(hasLeft ? ['left'] : []),
      ],
    };
  });
  return tabled(rows, false);
}
