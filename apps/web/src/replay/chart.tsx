import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AnyMatch } from 'gemfall/client';
import { nameOf } from '#narration';
import type { Totals } from '../presenter/presenter.js';
import { Failure, useAttempt } from './attempt.js';
import type { Position, Recording } from './recording.js';

const SEATS = [0, 1] as const;
const [LEFT, RIGHT, TOP, BOTTOM] = [26, 254, 8, 104];

/** Both totals over the match. If they could not be fetched, each new position tries again. */
export function Chart({
  recording,
  position,
}: {
  recording: Recording;
  position: Position;
}): JSX.Element | null {
  const [totals, setTotals] = useState<readonly Totals[]>();
  const { failed, retry } = useAttempt(position, async () =>
    setTotals(totals ?? (await recording.totals())),
  );
  if (totals) return <Lines match={recording.match} totals={totals} at={position.index} />;
  return failed ? <Failure of="The chart" retry={retry} /> : null;
}

/** One line is solid and one dashed, so colour is not needed. */
function Lines({
  match,
  totals,
  at,
}: {
  match: AnyMatch;
  totals: readonly Totals[];
  at: number;
}): JSX.Element {
  const highest = Math.max(1, ...totals.flat());
  const x = (index: number): number =>
    LEFT + ((RIGHT - LEFT) * index) / Math.max(1, totals.length - 1);
  const y = (total: number): number => BOTTOM - ((BOTTOM - TOP) * total) / highest;
  const peaks = SEATS.map(
    (seat) => `${nameOf(match, seat)} reached ${Math.max(...totals.map((pair) => pair[seat]))}`,
  );

  return (
    <figure class="panel replay-chart">
      <svg
        viewBox="0 0 260 112"
        role="img"
        aria-label={`Totals over the match: ${peaks.join(', and ')}`}
      >
        {[0, highest].map((total) => (
          <g key={total}>
            <path class="grid" d={`M${LEFT} ${y(total)}H${RIGHT}`} />
            <text x={LEFT - 5} y={y(total) + 4}>
              {total}
            </text>
          </g>
        ))}
        <path class="cursor" d={`M${x(at)} ${TOP - 4}V${BOTTOM + 4}`} />
        {SEATS.map((seat) => (
          <polyline
            key={seat}
            class={`line seat-${seat}`}
            points={totals.map((pair, index) => `${x(index)},${y(pair[seat])}`).join(' ')}
          />
        ))}
      </svg>
      <figcaption>
        {SEATS.map((seat) => (
          <span key={seat}>
            <svg viewBox="0 0 24 4" aria-hidden="true">
              <path class={`line seat-${seat}`} d="M0 2H24" />
            </svg>
            <bdi>{nameOf(match, seat)}</bdi>: <b>{totals[at]?.[seat]}</b>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
