import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AnyMatch, GameInfo, GemfallClient, MatchSummary, Seat } from 'gemfall/client';
import { nameOf, personCalled, printable, taggedName } from '#narration';
import { Tagged } from '../ui/tagged.js';
import { useAction } from '../ui/use-action.js';
import { whenOf } from '../ui/when.js';
import { HideOrEnd } from './row-actions.js';

type ListedMatch = Omit<MatchSummary, 'legalMoves' | 'options'>;

interface Props {
  readonly found: ListedMatch;
  readonly operator: GemfallClient<AnyMatch>;
  readonly games: readonly GameInfo[];
}

const STATUSES = {
  waiting: 'Waiting',
  playing: 'Playing',
  finished: 'Finished',
  cancelled: 'Cancelled',
};

/** The player in a seat. A computer or an open seat has no id. */
function seated(match: ListedMatch, seat: Seat): { id?: string; name: string } {
  const { id, name = '' } = match.seats[seat];
  return { id, name: id === undefined ? nameOf(match, seat) : personCalled(name) };
}

export function ModeratedMatch({ found, operator, games }: Props): JSX.Element {
  const [match, setMatch] = useState(found);
  useEffect(() => setMatch(found), [found]);
  const action = useAction();
  const { id, status, hidden = false, label } = match;
  const [first, second] = [seated(match, 0), seated(match, 1)];
  const game = games.find((one) => one.id === match.game)?.name ?? match.game.replaceAll('-', ' ');

  const hide = (wanted: boolean): Promise<void> =>
    operator.moderation.changeMatch(id, { hidden: wanted }).then(setMatch);
  const callOff = async (): Promise<void> => {
    const seats = `${taggedName(first)} and ${taggedName(second)}`;
    if (confirm(`Call off the match of ${seats}? Nobody wins, and it cannot go on.`))
      setMatch(await operator.cancel(id));
  };

  return (
    <li aria-busy={action.busy}>
      <p>
        <span>
          <Tagged {...first} /> and <Tagged {...second} />
        </span>
        {hidden && <span class="tag lit">Hidden</span>}
      </p>
      <small>
        {game} · {STATUSES[status]} · {match.visibility} · {whenOf(match.createdAt)}
        {label && (
          <>
            {' '}
            · <bdi>{printable(label)}</bdi>
          </>
        )}
      </small>
      <HideOrEnd subject={match} action={action} endLabel="Call off" hide={hide} end={callOff} />
    </li>
  );
}
