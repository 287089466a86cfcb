import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { titleOf } from '#narration/gwent';
import { CardIcon } from '../cards/card-icon.js';
import { loadPictures, PictureCredit } from '../cards/picture.js';
import { RulesPanel } from '../cards/rules-panel.js';

/** The rules of either Gwent. They start folded, since the first match teaches by its prompts. */
export function HowToPlay({ game }: { game: GameInfo }): JSX.Element {
  // Home and an invitation show the rules too, so the pictures are there for the first deal.
  useEffect(loadPictures, []);
  return (
    <RulesPanel game={game} match={undefined}>
      <ul>
        {game.rules?.split('\n\n').map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
        <li>If your clock runs out, you lose the match.</li>
      </ul>
      <p>
        Point at a card, or hold it, to read it. A green strength is boosted, and a red one
        weakened. Press a hand, deck or discard pile to look through it.
      </p>
      {[...(game.perks ?? []), ...game.effects].map(({ id, description }) => (
        <p key={id}>
          <CardIcon name={id} /> <b>{titleOf(id)}.</b> {description}
        </p>
      ))}
      <PictureCredit />
      <p>
        The small icons are from <a href="https://lucide.dev/license">Lucide</a>.
      </p>
    </RulesPanel>
  );
}
