import type { JSX } from 'preact';
import type { GameInfo } from 'gemfall/client';
import { Icon } from './icon.js';

const [RING, NODE] = [108, 27];

/** What beats what, as the server lists it. The rule behind the last verdict is drawn bold. */
export function Diagram({
  beats,
  verdict,
}: {
  beats: GameInfo['beats'];
  verdict: string | null;
}): JSX.Element {
  const shapes = [...new Set(beats.map(({ winner }) => winner))];
  const placeOf = (shape: string): [number, number] => {
    const angle = (2 * Math.PI * shapes.indexOf(shape)) / shapes.length;
    return [Math.sin(angle) * RING, -Math.cos(angle) * RING];
  };
  const sentences = beats.map(({ winner, verb, loser }) => `${winner} ${verb} ${loser}`);

  return (
    <figure class="panel diagram">
      <svg viewBox="-150 -156 300 292" role="img" aria-label={sentences.join('; ')}>
        {beats.map(({ winner, loser }, index) => {
          const [[x1, y1], [x2, y2]] = [placeOf(winner), placeOf(loser)];
          const tip = Math.hypot(x2 - x1, y2 - y1) - NODE - 3;
          return (
            <path
              key={index}
              class={sentences[index] === verdict ? 'arrow decisive' : 'arrow'}
              transform={`translate(${x1} ${y1}) rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`}
              d={`M${NODE + 3} 0H${tip}m-9 -4.5l9 4.5l-9 4.5`}
            />
          );
        })}
        {shapes.map((shape) => (
          <g key={shape} transform={`translate(${placeOf(shape).join(' ')})`}>
            <circle r={NODE} />
            <svg x={-15} y={-15} width={30} height={30}>
              <Icon name={shape} />
            </svg>
            <text y={placeOf(shape)[1] > 0 ? NODE + 15 : -NODE - 6}>{shape}</text>
          </g>
        ))}
      </svg>
      <figcaption class="hint">An arrow points at the shape that loses.</figcaption>
    </figure>
  );
}
