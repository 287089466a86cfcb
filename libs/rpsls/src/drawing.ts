import { SEATS } from '#two-seats';
import type { RpslsView } from './schemas.js';

/** A match may have 200 rounds. */
const ROUNDS_SHOWN = 20;

/** A view as plain text. */
export function draw({ round, score, thrown, shapes, rounds }: RpslsView): string {
  const played = rounds.map(
    ({ shapes: [first, second], winner }, index) =>
      `Round ${index + 1}: seat 0 ${first}, seat 1 ${second}, ${winner === null ? 'tied' : `won by seat ${winner}`}`,
  );
  const throws = SEATS.map(
    (seat) =>
      `seat ${seat} ${thrown[seat] ? `threw ${shapes[seat] ?? 'unseen'}` : 'has not thrown'}`,
  );
  return [
    `Score: seat 0 has ${score[0]}, seat 1 has ${score[1]}`,
    ...played.slice(-ROUNDS_SHOWN),
    ...(round > rounds.length ? [`Round ${round}: ${throws.join(', ')}`] : []),
  ].join('\n');
}
