import type { JSX } from 'preact';
import { type GameInfo, isOver, type MatchSummary } from 'gemfall/client';
import { changeText, nameOf, nearAndFar, printable } from '#narration';
import { matchLink } from '../ui/route.js';
import { TimeLeft } from '../ui/time-left.js';
import { whenOf } from '../ui/when.js';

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

export function MatchRow({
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
