import type { JSX } from 'preact';
import type { GameInfo, MatchSummary } from 'gemfall/client';
import { nameOf, nearAndFar, printable } from '#narration';
import { matchLink } from '../route.js';

interface Props {
  readonly title: string;
  readonly empty: string;
  /** Undefined while they load. */
  readonly matches: readonly MatchSummary[] | undefined;
  readonly games: readonly GameInfo[];
}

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

export function MatchList({ title, empty, matches, games }: Props): JSX.Element {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {matches?.length === 0 && <p class="hint">{empty}</p>}
      <ul class="matches">
        {matches?.map((match) => {
          const { text, urgent } = standingOf(match);
          const when = new Date(match.createdAt).toLocaleString(undefined, {
            dateStyle: 'medium',
            timeStyle: 'short',
          });
          return (
            <li key={match.id}>
              <a href={matchLink(match.id)}>
                <span>
                  <bdi>{opponentsIn(match)}</bdi>
                  <small>
                    {games.find(({ id }) => id === match.game)?.name} · {when}
                    {match.label && (
                      <>
                        {' '}
                        · <bdi>{printable(match.label)}</bdi>
                      </>
                    )}
                  </small>
                </span>
                <span class={urgent ? 'tag lit' : 'tag'}>{text}</span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
