import type { JSX } from 'preact';
import type { GameInfo, OwnMatch } from 'gemfall/client';
import { printableLines } from '#narration';
import { RulesPanel } from '../cards/rules-panel.js';

/** The game's own rules, if it has written any. */
export function HowToPlay({
  game,
  match,
}: {
  game: GameInfo;
  match?: OwnMatch;
}): JSX.Element | null {
  if (game.rules === null) return null;
  return (
    <RulesPanel game={game} match={match}>
      {game.rules
        .trim()
        .split(/\n\s*\n/)
        .map((paragraph, index) => (
          <p key={index} class="own-rule" dir="auto">
            {printableLines(paragraph).join('\n')}
          </p>
        ))}
    </RulesPanel>
  );
}
