import type { ComponentChild, JSX } from 'preact';
import type { AnyMatch, Result, Seat } from 'gemfall/client';
import { occupantOf, placingsOf } from '#narration';
import { countTeams } from '#ranking';
import { PlayerLink } from '../ratings/player-link.js';
import { placeOf } from './seats.js';
import './ranking.css';

interface RankingProps {
  readonly match: AnyMatch;
  readonly result: Result;
  readonly ratingOf?: (seat: Seat) => ComponentChild;
}

/** Every seat, best first. */
export function Ranking({ match, result, ratingOf }: RankingProps): JSX.Element {
  // A sole team's rank says only whether it has won, and would read as a second place.
  const hasPlaces = countTeams(match.teams) > 1;
  return (
    <table class="placings" aria-label="Ranking">
      <thead>
        <tr>
          {hasPlaces && (
            <th scope="col" class="place">
              Place
            </th>
          )}
          <th scope="col" class="player">
            Player
          </th>
          {result.scores && (
            <th scope="col" class="score">
              Score
            </th>
          )}
          {ratingOf && (
            <th scope="col" class="rating">
              Rating
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {placingsOf(result, match).map(({ seat, rank, outcome, score, hasLeft }) => (
          <tr key={seat} class={outcome} aria-current={seat === match.you}>
            {hasPlaces && <td class="place">{rank}</td>}
            <th scope="row" class="player">
              <PlayerLink match={match} seat={seat} name={occupantOf(match, seat)} />
              {seat === match.you && ' (you)'}{' '}
              <small>{[hasLeft && 'Left', placeOf(match, seat)].filter(Boolean).join(' · ')}</small>
            </th>
            {score !== undefined && (
              <td class="score">{score.toLocaleString('en', { useGrouping: false })}</td>
            )}
            {ratingOf && <td class="rating">{ratingOf(seat)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
