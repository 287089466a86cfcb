import type { JSX } from 'preact';
import type { GameInfo, Schemas } from 'gemfall/client';
import { counted, personCalled } from '#narration';
import { pastMatchesOf } from '../home/lists.js';
import { MatchList } from '../home/match-list.js';
import { ProviderButton } from '../identity/provider-button.js';
import { useIdentity } from '../identity/use-identity.js';
import { player, reader } from '../session/identity.js';
import { useSite } from '../site/site.js';
import { isOff } from '../site/use-game.js';
import { BackToStart, Notice, Pending } from '../ui/notice.js';
import { Refusal } from '../ui/refusal.js';
import { leaderboardLink } from '../ui/route.js';
import { useAction } from '../ui/use-action.js';
import { useLoad } from '../ui/use-load.js';
import { useTitle } from '../ui/use-title.js';
import './ratings.css';

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 312, 10, 130];
const STARTING_RATING = 1500;
/** The axis ends on multiples of this. */
const ROUND = 50;

const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

/** A rating over time. `points` are oldest first, and there is at least one. */
function RatingPlot({ points }: { points: readonly Schemas['RatingPoint'][] }): JSX.Element {
  // A day's closing rating bears only its date, so it is drawn no earlier than the point before.
  let end = 0;
  const line = points.map(({ at, rating }) => ({
    rating,
    time: (end = Math.max(end, Date.parse(at))),
  }));
  const start = line[0]?.time ?? end;
  const ratings = [STARTING_RATING, ...line.map(({ rating }) => rating)];
  const low = (Math.ceil(Math.min(...ratings) / ROUND) - 1) * ROUND;
  const high = (Math.floor(Math.max(...ratings) / ROUND) + 1) * ROUND;
  const x = (time: number): number =>
    LEFT + 6 + (RIGHT - LEFT - 12) * (end > start ? (time - start) / (end - start) : 1);
  const y = (rating: number): number => BOTTOM - ((BOTTOM - TOP) * (rating - low)) / (high - low);
  const [first, last] = [line[0], line.at(-1)].map((point) => Math.round(point?.rating ?? 0));

  return (
    <svg
      class="rating-plot"
      viewBox="0 0 320 150"
      role="img"
      aria-label={`Rating over time: ${first} on ${dayOf(start)}, and ${last} on ${dayOf(end)}`}
    >
      {[low, (low + high) / 2, high].map((rating) => (
        <g key={rating}>
          <path d={`M${LEFT} ${y(rating)}H${RIGHT}`} />
          <text x={LEFT - 5} y={y(rating) + 4} text-anchor="end">
            {rating}
          </text>
        </g>
      ))}
      {dayOf(start) !== dayOf(end) && (
        <text x={LEFT} y={BOTTOM + 16}>
          {dayOf(start)}
        </text>
      )}
      <text x={RIGHT} y={BOTTOM + 16} text-anchor="end">
        {dayOf(end)}
      </text>
      <polyline points={line.map(({ time, rating }) => `${x(time)},${y(rating)}`).join(' ')} />
      {line.map(({ time, rating }, index) => (
        <circle key={index} cx={x(time)} cy={y(rating)} r={index === line.length - 1 ? 4 : 2} />
      ))}
    </svg>
  );
}

const MOST_POINTS = 200;

interface GameRatingProps {
  readonly playerId: string;
  readonly game: string;
  readonly name: string;
  readonly held: Schemas['PlayerRating'];
}

/** A player's rating in one game, and how it got there. */
function GameRating({ playerId, game, name, held }: GameRatingProps): JSX.Element {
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

interface ProfilePageProps {
  readonly id: string;
  readonly games: readonly GameInfo[];
}

function Profile({ id, games }: ProfilePageProps): JSX.Element {
  const { value, error } = useLoad(async () => (await reader()).player(id), [id]);
  const name = value && personCalled(value.name);
  useTitle(name);
  if (!value) return <Pending error={error} />;

  const rated = Object.entries(value.ratings).filter(
    ([game, { matches }]) => matches > 0 && !isOff(games, game),
  );
  return (
    <div class="ratings-page">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      {rated.length === 0 && <p class="hint">No rating yet. A match against a person gives one.</p>}
      <div class="lists">
        {rated.map(([game, held]) => (
          <GameRating
            key={game}
            playerId={id}
            game={game}
            name={games.find((one) => one.id === game)?.name ?? game.replaceAll('-', ' ')}
            held={held}
          />
        ))}
        <MatchList
          title="Past matches"
          empty="None that you may see."
          list={pastMatchesOf(id)}
          games={games}
        />
      </div>
    </div>
  );
}

export function ProfilePage(props: ProfilePageProps): JSX.Element {
  const me = useIdentity();
  const action = useAction();
  const takesGuests = useSite()?.signUp !== 'oidc';
  if (!me) return <Pending />;
  if (me.type === 'player') return <Profile key={me.id} {...props} />;
  if (!takesGuests)
    return (
      <Notice heading="Profiles are shown to players">
        <ProviderButton />
        <BackToStart />
      </Notice>
    );
  return (
    <Notice heading="Profiles are shown to players">
      <p>Sign in above, or go on as a guest.</p>
      <div class="actions">
        <button class="button" onClick={() => action.run(player)}>
          Go on as a guest
        </button>
        <BackToStart />
      </div>
      <Refusal reason={action.refusal} />
    </Notice>
  );
}
