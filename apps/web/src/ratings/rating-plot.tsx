import type { JSX } from 'preact';
import type { Schemas } from 'gemfall/client';

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 312, 10, 130];
const STARTING_RATING = 1500;
/** The axis ends on multiples of this. */
const ROUND = 50;

const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

/** A rating over time. `points` are oldest first, and there is at least one. */
export function RatingPlot({ points }: { points: readonly Schemas['RatingPoint'][] }): JSX.Element {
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
