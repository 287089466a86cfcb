import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AnyMatch, GameInfo, GemfallClient, MatchSummary } from 'gemfall/client';
import { nameOf, printable } from '#narration';
import { Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { whenOf } from '../ui/when.js';

export type ListedMatch = Omit<MatchSummary, 'legalMoves' | 'options'>;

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

export function ModeratedMatch({ found, operator, games }: Props): JSX.Element {
  const [match, setMatch] = useState(found);
  useEffect(() => setMatch(found), [found]);
  const action = useAction();
  const { id, status, hidden, label } = match;
  const seats = `${nameOf(match, 0)} and ${nameOf(match, 1)}`;
  const game = games.find((one) => one.id === match.game)?.name ?? match.game.replaceAll('-', ' ');

  const toggle = (): void =>
    action.run(() => operator.moderation.changeMatch(id, { hidden: !hidden }).then(setMatch));
  const callOff = (): void => {
    if (confirm(`Call off the match of ${seats}? Nobody wins, and it cannot go on.`))
      action.run(() => operator.cancel(id).then(setMatch));
  };
  return (
    <li aria-busy={action.busy}>
      <p>
        <bdi>{seats}</bdi>
        <span class="tag">{STATUSES[status]}</span>
      </p>
      <small>
        {game} · {match.visibility} · {whenOf(match.createdAt)}
        {label && (
          <>
            {' '}
            · <bdi>{printable(label)}</bdi>
          </>
        )}
      </small>
      <div class="actions">
        <button class="button" onClick={toggle}>
          {hidden ? 'Show' : 'Hide'}
        </button>
        <button
          class="button"
          disabled={status === 'finished' || status === 'cancelled'}
          onClick={callOff}
        >
          Call off
        </button>
        {hidden && <span class="tag lit">Hidden</span>}
      </div>
      <Refusal reason={action.refusal} />
    </li>
  );
}
