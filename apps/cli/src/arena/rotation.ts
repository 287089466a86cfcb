// Who sits where, in each leg of a deal.
import { countTeams, type Seat, seatsWhere, turned } from '#match';

/** The seats that one contestant holds together, and that count as one: a seat, or a whole team. */
export interface Side {
  /** Its place in the line-up. */
  readonly member: number;
  readonly seats: readonly Seat[];
}

/** Each deal is played once for each leg, with the sides turned by one, so that luck cancels out. */
export class Rotation {
  readonly seats: number;
  /** How many contestants make a line-up. */
  readonly size: number;
  /** The sides of each leg. */
  readonly legs: readonly (readonly Side[])[];
  /** True if each match sets one contestant against one other. */
  readonly isDuel: boolean;
  /** True if the contestants all sit in one team, and so share every result. */
  readonly areAllPartners: boolean;
  /** The last rank that the game can give. A sole team has 2 if it loses. */
  readonly lastRank: number;

  /** `teams` has a team number for each seat. */
  constructor(
    readonly teams: readonly number[],
    contestants: number,
  ) {
    const groups =
      contestants === teams.length
        ? teams.map((_, seat) => [seat])
        : [...new Set(teams)].map((team) => seatsWhere(teams, (other) => other === team));
    // With nobody to play against, the contestants take turns at each deal.
    const legs = groups.length === 1 ? contestants : groups.length;
    this.seats = teams.length;
    this.size = Math.min(contestants, legs);
    const members = Array.from({ length: legs }, (_, side) => Math.min(side, this.size - 1));
    this.legs = members.map((_, leg) => {
      const order = turned(members, groups.length === 1 ? leg : (legs - leg) % legs);
      return groups.map((seats, side) => ({ member: order[side] ?? 0, seats }));
    });
    this.isDuel = groups.length === 2 && countTeams(teams) === 2;
    this.areAllPartners = groups.length > 1 && countTeams(teams) === 1;
    this.lastRank = Math.max(2, countTeams(teams));
  }

  /** Matches and deals count from 1. */
  legOf(match: number): { deal: number; sides: readonly Side[]; endsDeal: boolean } {
    const { length } = this.legs;
    const sides = this.legs[(match - 1) % length] ?? [];
    return { deal: Math.ceil(match / length), sides, endsDeal: match % length === 0 };
  }
}
