import type { JSX } from 'preact';
import type { Schemas } from 'gemfall/client';
import { counted } from '#narration';
import { reader } from '../session/index.js';
import { Refusal } from '../ui/refusal.js';
import { leaderboardLink } from '../ui/route.js';
import { useLoad } from '../ui/use-load.js';
import { RatingPlot } from './rating-plot.js';

const MOST_POINTS = 200;

interface Props {
  readonly playerId: string;
  readonly game: string;
  readonly name: string;
  readonly held: Schemas['PlayerRating'];
}

/** A player's rating in one game, and how it got there. */
export function GameRating({ playerId, game, name, held }: Props): JSX.Element {
  const { value, error } = useLoad(
    async () => (await reader()).ratings.history(playerId, game, { limit: MOST_POINTS }),
    [playerId, game],
  );
  return (
    <section class="panel game-rating" aria-label={name}>
      <h2>
        <a href={leaderboardLink(game)}>{name}</a>
      </h2>
      <p>
        <b>{Math.round(held.rating)}</b>{' '}
        <small>
          ±{Math.round(held.deviation)} · {counted(held.matches, 'match', 'matches')}
          {held.provisional && ' · provisional'}
        </small>
      </p>
      <figure>
        {value && value.items.length > 0 && <RatingPlot points={value.items.toReversed()} />}
        <Refusal reason={error ?? null} />
      </figure>
    </section>
  );
}
