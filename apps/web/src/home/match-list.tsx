import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type GameInfo, isOver, type MatchSummary } from 'gemfall/client';
import { changeText, hasLeft, printable } from '#narration';
import { useGame } from '../site/use-game.js';
import { capitalised } from '../ui/capitalised.js';
import { Refusal } from '../ui/refusal.js';
import { matchLink } from '../ui/route.js';
import { TimeLeft, whenOf } from '../ui/time.js';
import { usePolling } from '../ui/use-polling.js';
import { Company } from './company.js';
import type { List } from './lists.js';
import { deadlineShown, seatsTaken, type Standing, standingOf } from './standing.js';

function MatchRow({
  match,
  games,
}: {
  match: MatchSummary;
  games: readonly GameInfo[];
}): JSX.Element {
  const game = useGame(games, match.game);
  const onHold = game === null && !isOver(match);
  const { text, urgent, place }: Standing = onHold ? { text: 'On hold' } : standingOf(match);
  const change = match.you === null ? undefined : match.ratingChanges?.[match.you];
  const deadline = match.you === null || onHold || hasLeft(match) ? null : deadlineShown(match);
  const when = whenOf(match.createdAt);
  return (
    <li>
      <a href={matchLink(match.id)}>
        <span>
          <span class={match.status === 'waiting' ? 'filling' : undefined}>
            <Company match={match} isHeading />
          </span>
          <small>
            {game === null
              ? `${match.game.replaceAll('-', ' ')} (not loaded)`
              : (game?.name ?? '…')}
            {match.status === 'waiting' && ` · ${seatsTaken(match)}`} · {when}
            {change !== undefined && ` · ${changeText(change)}`}
            {match.label && (
              <>
                {' '}
                · <bdi>{printable(match.label)}</bdi>
              </>
            )}
          </small>
        </span>
        <span class="standing-of">
          <span class={urgent ? 'tag lit' : 'tag'}>{text}</span>
          {place && <small>{capitalised(place)}</small>}
          {deadline && (
            <small>
              <TimeLeft deadline={deadline} />
            </small>
          )}
        </span>
      </a>
    </li>
  );
}

const AT_FIRST = 10;
const MORE = 50;

interface MatchListProps {
  readonly title: string;
  /** Without this, the list is not shown while it is empty. */
  readonly empty?: string;
  readonly list: List;
  readonly games: readonly GameInfo[];
  /** Keeps the height that it has once loaded, and scrolls, so that nothing below it moves. */
  readonly steady?: boolean;
  readonly children?: ComponentChildren;
}

export function MatchList({
  title,
  empty,
  list,
  games,
  steady,
  children,
}: MatchListProps): JSX.Element | null {
  const [wanted, setWanted] = useState(AT_FIRST);
  const { value: listing, error } = usePolling(
    { read: async () => ({ ...(await list(wanted)), wanted }) },
    [wanted],
  );
  const isLoading = !listing && error === undefined;
  const panel = useRef<HTMLElement>(null);
  // Only the first answer and Show more give a new height.
  const asked = listing?.wanted;
  useLayoutEffect(() => {
    if (!steady || !panel.current || asked === undefined) return;
    panel.current.style.height = '';
    panel.current.style.height = `${panel.current.getBoundingClientRect().height}px`;
  }, [asked]);
  if (empty === undefined && !listing?.matches.length && error === undefined) return null;
  return (
    <section
      ref={panel}
      class={steady ? 'panel steady' : 'panel'}
      aria-label={title}
      aria-busy={isLoading}
    >
      <h2>{title}</h2>
      {isLoading && <p class="hint">Loading…</p>}
      {listing?.matches.length === 0 && <p class="hint">{empty}</p>}
      <ul class="matches">
        {listing?.matches.map((match) => (
          <MatchRow key={match.id} match={match} games={games} />
        ))}
      </ul>
      {listing?.hasMore && (
        <button class="button quiet" onClick={() => setWanted(wanted + MORE)}>
          Show more
        </button>
      )}
      <Refusal reason={error ?? null} />
      {children}
    </section>
  );
}
