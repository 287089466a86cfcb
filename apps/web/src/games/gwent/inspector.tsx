import type { JSX } from 'preact';
import type { GameInfo, Match } from 'gemfall/client';
import { printable } from '#narration';
import { titleOf } from '#narration/gwent';
import { RulesPanel, showRules } from '../../cards/rules-panel.js';
import { type Card, explain, Icon, type Inspect } from './card.js';
import { ROWS } from './row.js';

interface InspectorProps {
  readonly inspect: Inspect;
  /** False for a spectator, a replay and a match that is over. */
  readonly playing: boolean;
}

/** Explains the card that was last pointed at. */
export function Inspector({ inspect, playing }: InspectorProps): JSX.Element {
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

export function HowToPlay({ game, match }: { game: GameInfo; match?: Match }): JSX.Element {
  return (
    <RulesPanel game={game} match={match}>
      <ul>
        <li>Each turn, play one card or pass. A unit adds its strength to your total.</li>
        <li>A pass lasts for the rest of the round. Your opponent may play on.</li>
        <li>When both have passed, the lower total loses a gem. A tie costs both a gem.</li>
        <li>Lose both gems, and you lose the match. If both run out together, it is a draw.</li>
        <li>Each round starts on an empty board, and you draw at most 3 cards, so save some.</li>
        <li>Weather reaches both sides. New weather replaces the old.</li>
        <li>If your clock runs out, you lose the match.</li>
      </ul>
      <p>▲ marks a boosted unit, and ▼ a weakened one.</p>
      {game.effects.map(({ id, description }) => (
        <p key={id}>
          <Icon name={id} /> <b>{titleOf(id)}.</b> {description}
        </p>
      ))}
    </RulesPanel>
  );
}
