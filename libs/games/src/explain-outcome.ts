import type { CancelReason, Result } from '#match';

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
};

/** How a match ended. */
interface Ending {
  readonly result: Result | null;
  readonly cancelled?: CancelReason;
}

/** A sentence without its full stop. `names` are by seat, and each must be able to begin one. */
export function outcomeOf({ result, cancelled }: Ending, names: readonly string[]): string {
  if (!result)
    return `The match ${cancelled ? CANCELLATIONS[cancelled].how : 'was cancelled'}, so nobody won`;
  const { winner, reason } = result;
  if (winner === null) return `The match was drawn ${WAYS[reason]}`;
  return `${names[winner] ?? `Seat ${winner}`} won ${WAYS[reason]}`;
}

/** What cannot be proved of the way in which a match ended, if anything. */
export function doubtAbout({ cancelled }: Ending): string | undefined {
  if (!cancelled || !CANCELLATIONS[cancelled].onServersWord) return undefined;
  return "The call-off and its reason are the server's word. The rules do not show that the match had to end there.";
}
