import type { JSX } from 'preact';
import { printable } from '#narration';
import { showRules } from '../../cards/rules-panel.js';
import { type Card, explain, type Inspect } from './card.js';
import { ROWS } from './row.js';

interface Props {
  readonly inspect: Inspect;
  /** False for a spectator, a replay and a match that is over. */
  readonly playing: boolean;
}

/** Explains the card that was last pointed at. */
export function Inspector({ inspect, playing }: Props): JSX.Element {
  const { sides, weather } = inspect.state;
  const inSight = sides.flatMap(({ hand, rows }): Card[] => [
    ...(hand ?? []),
    ...ROWS.flatMap((row) => rows[row].units),
  ]);
  const card = [weather, ...inSight].find((one) => one?.id === inspect.shownId);
  return (
    <p class={`reading ${card ? '' : 'idle'}`}>
      {card ? (
        <>
          <b>
            <bdi>{printable(card.name)}</bdi>.
          </b>{' '}
          {explain(card, inspect).join(' ')}
        </>
      ) : (
        <>
          Point at a card, or tap it, to see what it does.
          {playing && (
            <>
              {' '}
              A second tap plays it. Once you pass, you play no more this round.{' '}
              <button class="to-rules" onClick={showRules}>
                Read the rules
              </button>
            </>
          )}
        </>
      )}
    </p>
  );
}
