import type { JSX } from 'preact';
import type { GameInfo, Match } from 'gemfall/client';
import { nearAndFar, printable } from '#narration';
import { strengthStory, titleOf } from '#narration/gwent-full';
import { CardRules } from '../../cards/card-face.js';
import { CardIcon } from '../../cards/card-icon.js';
import { abilityOf } from '../../cards/face.js';
import { RulesPanel, showRules } from '../../cards/rules-panel.js';
import { leaderId } from './piece.js';
import { type Card, ROWS, type TableContext } from './table-context.js';

/** Explains the card or the leader that was last pointed at. */
export function Inspector({ context }: { context: TableContext }): JSX.Element {
  return (
    <p class="inspector">
      {explanationOf(context) ?? (
        <>
          Point at a card or a leader, or tap it, to see what it does.
          {context.match.legalMoves.length > 0 && ' A second tap plays it.'}{' '}
          <button class="rules-link" onClick={showRules}>
            Read the rules
          </button>
        </>
      )}
    </p>
  );
}

function explanationOf({ match, state, game, shownId }: TableContext): JSX.Element | undefined {
  const seat = nearAndFar(match).find((one) => leaderId(one) === shownId);
  if (seat !== undefined) {
    const { leader, leaderUsed } = state.sides[seat];
    return (
      <>
        <b>
          <bdi>{printable(leader.name)}</bdi>.
        </b>{' '}
        {abilityOf(leader, game)} {leaderUsed && 'It has been used.'}
      </>
    );
  }
  const card = cardsInSight(state).find(({ id }) => id === shownId);
  if (!card) return undefined;
  const changed = 'modifiers' in card && card.modifiers.length > 0;
  return (
    <>
      <CardRules face={card} game={game} /> {changed && `Strength: ${strengthStory(card, state)}.`}
    </>
  );
}

function cardsInSight({ sides, weather, pending }: TableContext['state']): Card[] {
  const onSides = sides.flatMap(({ hand, known, rows }) => [
    ...(hand ?? known),
    ...ROWS.flatMap((row): (Card | null)[] => [rows[row].slot, ...rows[row].units]),
  ]);
  return [...onSides, ...weather, ...(pending?.cards ?? [])].filter((card) => card !== null);
}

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
