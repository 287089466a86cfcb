import type { JSX } from 'preact';
import { printable } from '#narration';
import { Icon } from '../../art/icon.js';
import { type Card, explain, type Inspect, titleOf } from './card.js';
import { ROWS } from './row.js';

interface Props {
  readonly inspect: Inspect;
  /** False for a spectator, a replay and a match that is over. */
  readonly playing: boolean;
}

/** Explains the card that was last pointed at, and lists what all the symbols mean. */
export function Inspector({ inspect, playing }: Props): JSX.Element {
  const { sides, weather } = inspect.state;
  const inSight = sides.flatMap(({ hand, rows }): Card[] => [
    ...(hand ?? []),
    ...ROWS.flatMap((row) => rows[row].units),
  ]);
  const card = [weather, ...inSight].find((one) => one?.id === inspect.shownId);
  return (
    <div class="inspector">
      <p class="reading">
        {card ? (
          <>
            <b>
              <bdi>{printable(card.name)}</bdi>.
            </b>{' '}
            {explain(card, inspect).join(' ')}
          </>
        ) : (
          `Point at a card, or tap it, to see what it does.${playing ? ' A second tap plays it.' : ''}`
        )}
      </p>
      <details>
        <summary>How to play, and what the symbols mean</summary>
        <p>
          Each turn, play a card or pass. When both have passed, the lower total loses a gem. Few
          cards are drawn between rounds, so save some. ▲ marks a boosted unit, and ▼ a weakened
          one.
        </p>
        {inspect.effects.map(({ id, description }) => (
          <p key={id}>
            <Icon name={id} /> <b>{titleOf(id)}.</b> {description}
          </p>
        ))}
      </details>
    </div>
  );
}
