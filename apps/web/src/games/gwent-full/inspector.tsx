import type { JSX } from 'preact';
import { nearAndFar, printable } from '#narration';
import { strengthStory } from '#narration/gwent-full';
import { CardRules } from '../../cards/card-rules.js';
import { abilityOf } from '../../cards/face.js';
import { showRules } from '../../cards/rules-panel.js';
import { leaderId } from './leader.js';
import { ROWS } from './rows.js';
import type { Card, TableContext } from './sitting.js';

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
