import type { JSX } from 'preact';
import type { Pairing } from 'gemfall/client';
import { remarkOn, scoreIn } from '#narration';
import { matchLink } from '../ui/route.js';
import { type TournamentView, watchable } from './sheet.js';

/** Two players, how they did, and a link to each of their matches. */
export function PairingCard({
  pairing,
  ...view
}: TournamentView & { pairing: Pairing }): JSX.Element {
  const { tournament, nameOf, me } = view;
  const { winner, decided, reason, score } = pairing;
  const players = pairing.players.filter((id) => id !== null);
  const matchIds = watchable(view, pairing);
  const isLive = !decided && tournament.status === 'playing';
  const labelOf = (index: number): string => {
    if (isLive && index === matchIds.length - 1) return 'Watch';
    return matchIds.length === 1 ? 'See the match' : `Match ${index + 1}`;
  };
  // Over several matches, it is the matches won that people want to know.
  const isSeries = tournament.matchesPerPairing > 1 && pairing.matchIds.length > 1;
  return (
    <div
      class={isLive ? 'pairing live' : 'pairing'}
      role="group"
      aria-label={players.map(nameOf).join(' against ')}
    >
      {players.map((id, side) => (
        <p key={id} class={id === winner ? 'won' : ''}>
          <bdi>
            {nameOf(id)} {id === me && <small>(you)</small>}
          </bdi>
          {reason !== 'bye' && <b>{isSeries ? score[side] : scoreIn(pairing, id)}</b>}
        </p>
      ))}
      <p class="links">
        {matchIds.map((id, index) => (
          <a key={id} href={matchLink(id)}>
            {labelOf(index)}
          </a>
        ))}
        {remarkOn(pairing)}
        {isLive && matchIds.length === 0 && 'Playing in private'}
      </p>
    </div>
  );
}
