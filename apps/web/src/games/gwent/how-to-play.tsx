import type { JSX } from 'preact';
import type { GameInfo, Match } from 'gemfall/client';
import { titleOf } from '#narration/gwent';
import { RulesPanel } from '../../cards/rules-panel.js';
import { Icon } from './icon.js';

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
