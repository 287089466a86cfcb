import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type GameInfo, isOver, type MatchSummary } from 'gemfall/client';
import { changeText, nameOf, nearAndFar, printable } from '#narration';
import { Refusal } from '../ui/refusal.js';
import { matchLink } from '../ui/route.js';
import { TimeLeft, whenOf } from '../ui/time.js';
import { usePolling } from '../ui/use-polling.js';
import type { List } from './lists.js';

function standingOf({ status, you, legalMoves, result }: MatchSummary): {
  text: string;
  urgent: boolean;
} {
  const calm = (text: string): { text: string; urgent: boolean } => ({ text, urgent: false });
  if (status === 'waiting')
    return you === 0 ? calm('Waiting') : { text: you === 1 ? 'Invited' : 'Join', urgent: true };
  if (you === null) return calm('Watch');
  if (status === 'playing')
    return legalMoves.length > 0 ? { text: 'Your turn', urgent: true } : calm('Their turn');
  if (!result) return calm('Cancelled');
  if (result.winner === null) return calm('Drawn');
  return calm(result.winner === you ? 'Won' : 'Lost');
}

function opponentsIn(match: MatchSummary): string {
  if (match.you !== null) return nameOf(match, nearAndFar(match)[1]);
  return match.status === 'waiting'
    ? nameOf(match, 0)
    : `${nameOf(match, 0)} and ${nameOf(match, 1)}`;
}

function MatchRow({
  match,
  games,
}: {
  match: MatchSummary;
  games: readonly GameInfo[];
}): JSX.Element {
  const game = games.find(({ id }) => id === match.game);
  const onHold = !game && !isOver(match);
  const { text, urgent } = onHold ? { text: 'On hold', urgent: false } : standingOf(match);
  const change = match.you === null ? undefined : match.ratingChanges?.[match.you];
  const deadline = match.you === null || onHold ? null : match.deadline;
  const when = whenOf(match.createdAt);
  return (
    <li>
      <a href={matchLink(match.id)}>
        <span>
          <bdi>{opponentsIn(match)}</bdi>
          <small>
            {game?.name ?? `${match.game.replaceAll('-', ' ')} (not loaded)`} · {when}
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
