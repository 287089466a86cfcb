// What a rematch must be, worked out from the match that was played and not from the server's offer.
import { keepsTeams, turned } from '#ranking';
import type { Seat } from '../shapes.js';
import type { Kept, SeatAsked, Terms } from './kept.js';
import type { MatchHead, Read } from './routes.js';
import { termsShown } from './terms.js';

type Seated = Terms & { readonly seat: Seat };

/** A finished match, from one of its seats. What was kept counts for more than what is now shown. */
export class Played {
  private constructor(
    private readonly match: Read,
    private readonly own: Seat,
    private readonly kept: Terms | undefined,
  ) {}

  /** Undefined if the server will not show it, or the player had no seat. */
  static from(match: Read | undefined, kept: Kept | undefined): Played | undefined {
    // One who took an open seat may have given it back, and taken another from another client.
    const fixed = kept?.terms && !kept.terms.status ? kept.seat : undefined;
    const own = fixed ?? match?.you ?? null;
    return match && own !== null ? new Played(match, own, kept?.terms) : undefined;
  }

  /** The terms of the player's own offer. */
  offered(): Seated {
    return this.again(this.own);
  }

  /** The terms of an offer that somebody else may have made. */
  accepted({ seats, host }: MatchHead): Seated {
    const offerer = this.match.seats.findIndex(({ id }) => id === seats[host]?.id);
    return this.again(Math.max(offerer, 0));
  }

  /** The seats turn until whoever offers has seat 0, unless that would split a team. */
  private again(offerer: Seat): Seated {
    const shown = termsPlayed(this.match, this.own);
    const base = this.kept ?? shown;
    const before = (shown.seats ?? []).map((seen, seat) => this.keptOf(seat, seen));
    const turn = keepsTeams(this.match.teams, offerer) ? offerer : 0;
    const seat = (this.own - turn + before.length) % before.length;
    const { game, options, turnSeconds, clock, visibility } = base;
    const isJoiner = this.own !== this.match.host;
    return {
      ...{ game, options, turnSeconds, clock, visibility, seat, host: offerer - turn },
      opponents: turned(before, turn).toSpliced(seat, 1),
      deck: base.deck === undefined && isJoiner ? shown.deck : (base.deck ?? null),
      shown: base.shown ?? false,
      swapped: (base.swapped ?? false) !== (offerer !== 0),
    };
  }

  /** Who had a seat by the terms that were kept, unless they left it open to change. */
  private keptOf(seat: Seat, seen: SeatAsked): SeatAsked {
    if (!this.kept) return seen;
    const { status, seats, host, opponent, opponents, computers = [] } = this.kept;
    if (status) {
      const listed = seats?.[seat];
      return listed && (seat === host || listed.type === 'computer') ? listed : seen;
    }
    const others = opponent ? [opponent] : opponents;
    if (!others) return { type: 'computer' };
    const asked = others[seat < this.own ? seat : seat - 1];
    if (asked && asked.type !== 'open') return asked;
    const later = computers.find((one) => one.seat === seat || others.length === 1);
    return later ? { type: 'computer', level: later.level, deck: later.deck } : seen;
  }
}

/** Once a match has started, its options show the decks that were brought, each with `ranked`. */
function termsPlayed(match: Read, own: Seat): Terms {
  const terms = termsShown(match);
  const { decks, ...options } = terms.options ?? {};
  const brought: unknown[] = Array.isArray(decks) ? decks : [];
  if (!('ranked' in Object(brought[0]))) return terms;
  const seats = terms.seats?.map((one, seat) =>
    one.type === 'computer' ? { ...one, deck: brought[seat] } : one,
  );
  return { ...terms, options, seats, deck: brought[own] };
}
