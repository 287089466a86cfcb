import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type {
  AnyMatch,
  GameInfo,
  GemfallClient,
  MatchSummary,
  Schemas,
  Seat,
} from 'gemfall/client';
import { listed, occupantOf, personCalled, printable, taggedName } from '#narration';
import { seatsTaken } from '../home/standing.js';
import { useGameName } from '../site/use-game.js';
import { ListOf } from '../ui/list-of.js';
import { Tagged } from '../ui/tagged.js';
import { whenOf } from '../ui/time.js';
import { useAction } from '../ui/use-action.js';
import { Finder } from './finder.js';
import { HideOrEnd } from './row-actions.js';

type ListedMatch = Omit<MatchSummary, 'legalMoves' | 'options'>;

interface ModeratedMatchProps {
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
  const { id, name = '' } = match.seats[seat] ?? {};
  return { id, name: id === undefined ? occupantOf(match, seat) : personCalled(name) };
}

function ModeratedMatch({ found, operator, games }: ModeratedMatchProps): JSX.Element {
  const [match, setMatch] = useState(found);
  useEffect(() => setMatch(found), [found]);
  const action = useAction();
  const { id, status, hidden = false, label } = match;
  const players = match.seats.map((_, seat) => seated(match, seat));
  const game = useGameName(games, match.game);

  const hide = (wanted: boolean): Promise<void> =>
    operator.moderation.changeMatch(id, { hidden: wanted }).then(setMatch);
  const callOff = async (): Promise<void> => {
    const seats = listed(players.map(taggedName));
    if (confirm(`Call off the match of ${seats}? Nobody wins, and it cannot go on.`))
      setMatch(await operator.cancel(id));
  };

  return (
    <li aria-busy={action.busy}>
      <p>
        <span>
          <ListOf
            items={players.map((one) => (
              <Tagged {...one} />
            ))}
          />
        </span>
        {hidden && <span class="tag lit">Hidden</span>}
      </p>
      <small>
        {game} · {STATUSES[status]}
        {status === 'waiting' && `, ${seatsTaken(match)}`} · {match.visibility} ·{' '}
        {whenOf(match.createdAt)}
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

interface MatchesProps {
  readonly operator: GemfallClient<AnyMatch>;
  readonly games: readonly GameInfo[];
  /** Whose matches to show, if not everyone's. */
  readonly player: Schemas['PlayerEntry'] | undefined;
  readonly changes: number;
  readonly onEveryone: () => void;
}

export function Matches({
  operator,
  games,
  player,
  changes,
  onEveryone,
}: MatchesProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // On a narrow screen this list is far below the button that was pressed.
  useEffect(() => player && heading.current?.focus(), []);
  return (
    <section class="panel" aria-label="Matches">
      <h2 ref={heading} tabIndex={-1}>
        Matches
        {player && (
          <>
            {' '}
            of <Tagged {...player} />
          </>
        )}
      </h2>
      {player && (
        <button class="button quiet" onClick={onEveryone}>
          Show everyone's
        </button>
      )}
      <Finder
        label="Its link, id or label, or a player's tag"
        find={(search, page) =>
          operator.list({ ...page, scope: 'all', player: player?.id, search })
        }
        changes={changes}
      >
        {(match) => (
          <ModeratedMatch key={match.id} found={match} operator={operator} games={games} />
        )}
      </Finder>
    </section>
  );
}
