import type { JSX } from 'preact';
import type { GameInfo, Match } from 'gemfall/client';
import { titleOf } from '#narration/gwent-full';
import { CardIcon } from '../../cards/card-icon.js';
import { RulesPanel } from '../../cards/rules-panel.js';

export function HowToPlay({ game, match }: { game: GameInfo; match?: Match }): JSX.Element {
  return (
    <RulesPanel game={game} match={match}>
      <ul>
        <li>Each turn, play one card, use your leader (once a match), or pass for the round.</li>
        <li>When both have passed, the lower total loses a gem. A tie costs both a gem.</li>
        <li>Lose both gems, and you lose the match.</li>
        <li>Nobody draws between rounds, so a round is often worth giving up to save cards.</li>
        <li>Weather reaches both sides. Each row has one slot, for a horn or a catalyst.</li>
        <li>Press Hand, Deck or Discard to look through it. Deck also tells a faction's perk.</li>
        <li>If your clock runs out, you lose the match.</li>
      </ul>
      <p>▲ marks a boosted unit, ▼ a weakened one, and a gold frame a hero.</p>
      {game.effects.map(({ id, description }) => (
        <p key={id}>
          <CardIcon name={id} /> <b>{titleOf(id)}.</b> {description}
        </p>
      ))}
      <p>
        The icons are from <a href="https://lucide.dev/license">Lucide</a>.
      </p>
    </RulesPanel>
  );
}
