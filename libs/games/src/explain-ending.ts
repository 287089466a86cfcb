// How a match ended, in words. An export holds no names, so seats have numbers unless some are given.
import { type CancelReason, outcomesOf, type Result, type Seat, seatsWhere } from '#match';

interface Cancellation {
  readonly how: string;
  /** Set if no rule can bear it out, so that a verdict has only the server's word for it. */
  readonly onServersWord?: true;
}

const CANCELLATIONS: Readonly<Record<CancelReason, Cancellation>> = {
  withdrawn: { how: 'was cancelled by its creator' },
  declined: { how: 'was cancelled, as the invitation was declined' },
  expired: { how: 'was cancelled, as nobody joined in time' },
  'called-off': { how: 'was called off by the server', onServersWord: true },
  'game-fault': {
    how: 'was called off by the server, for a fault in its game',
    onServersWord: true,
  },
};

const WAYS: Readonly<Record<Result['reason'], string>> = {
  played: 'in play',
  resigned: 'by resignation',
  timeout: 'on time',
  agreed: 'by agreement',
};

/** How a match ended. */
interface Ending {
  readonly result: Result | null;
  readonly cancelled?: CancelReason;
  readonly teams: readonly number[];
  readonly left: readonly Seat[];
}

const list = new Intl.ListFormat('en-GB');

const nameOf = (seat: Seat, names: readonly string[]): string => names[seat] ?? `Seat ${seat}`;

/** A sentence without its full stop. `names` are by seat, and each must be able to begin one. */
export function outcomeOf(ending: Ending, names: readonly string[]): string {
  const { result, cancelled } = ending;
  if (!result)
    return `The match ${cancelled ? CANCELLATIONS[cancelled].how : 'was cancelled'}, so nobody won`;
  const outcomes = outcomesOf({ ...ending, ranks: result.ranks });
  const how = WAYS[result.reason] + (result.text === undefined ? '' : ` ("${result.text}")`);
  if (outcomes.includes('draw')) return `The match was drawn ${how}`;
  const isWon = outcomes.includes('win');
  const seats = seatsWhere(outcomes, (outcome) => outcome === 'win' || !isWon);
  return `${list.format(seats.map((seat) => nameOf(seat, names)))} ${isWon ? 'won' : 'lost'} ${how}`;
}

const ordinalOf = (rank: number): string => `${rank}${['st', 'nd', 'rd'][rank - 1] ?? 'th'}`;

/** Each seat's place, as a sentence. Undefined if the outcome says it all. */
export function rankingOf({ result, left }: Ending, names: readonly string[]): string | undefined {
  if (!result || (result.ranks.length <= 2 && !result.scores)) return undefined;
  const places = [...result.ranks.entries()]
    .sort(([, one], [, other]) => one - other)
    .map(([seat, rank], index) => {
      const score = result.scores?.[seat];
      const notes = [
        ...(score === undefined ? [] : [`score ${score}`]),
        ...(left.includes(seat) ? ['left'] : []),
      ];
      const name = nameOf(seat, names);
      const subject = name !== 'You' ? `${name} is` : index === 0 ? 'You are' : 'you are';
      return `${subject} ${ordinalOf(rank)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
    });
  return `${list.format(places)}.`;
}

/** What cannot be proved of the way in which a match ended, if anything. */
export function doubtAbout({ cancelled }: Ending): string | undefined {
  if (!cancelled || !CANCELLATIONS[cancelled].onServersWord) return undefined;
  return "The call-off and its reason are the server's word. The rules do not show that the match had to end there.";
}
