import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { SeatOfTwo } from 'gemfall/client';
import { counted, does, nearAndFar, printable } from '#narration';
import { choiceOf, titleOf } from '#narration/gwent-full';
import { useHandKeys } from '../../cards/card-input.js';
import { Spread } from './piece.js';
import { type Action, ROWS, type TableContext } from './table-context.js';

/** What the table is waiting for, if there is more to say than whose turn it is. */
function promptOf({ match, state, turn }: TableContext): string {
  const { phase, pending, sides } = state;
  const mine = match.you === null ? undefined : sides[match.you];
  const lifted = (pending?.cards ?? mine?.hand)?.find(({ id }) => id === turn.liftedId);
  if (lifted) {
    const aim = ROWS.some(turn.ofRow) ? 'row' : 'unit';
    return `Pick a lit ${aim} for ${printable(lifted.name)}.`;
  }
  if (pending) {
    const chooses = pending.seat === match.you ? 'choose' : does(match, pending.seat, 'choose');
    return `${titleOf(pending.reason)}: ${chooses} ${choiceOf(pending, match)}.`;
  }
  if (match.legalMoves.length === 0) return '';
  if (phase === 'initiative') return 'You have the initiative. Who opens round 1?';
  if (phase === 'redraw') {
    return `Swap up to ${counted(mine?.redrawsLeft ?? 0, 'card')}, or keep your hand.`;
  }
  return turn.ofType('leader') ? 'Play a card, use your leader, or pass.' : 'Play a card, or pass.';
}

/** The player's hand and buttons. The cards of a choice take its place, so the board stays in view. */
export function Hand({ seat, context }: { seat: SeatOfTwo; context: TableContext }): JSX.Element {
  const { phase, pending, sides } = context.state;
  const { hand, onKeyDown } = useHandKeys(true);
  const choice = pending?.seat === seat ? pending.cards : null;
  const choosing = choice !== null;
  // A leader may have asked for the choice, and would keep the focus.
  useLayoutEffect(() => {
    if (choosing && !hand.current?.contains(document.activeElement)) hand.current?.focus();
  }, [choosing, hand]);
  const verb = phase === 'redraw' ? 'Swap' : 'Play';

  return (
    <div
      ref={hand}
      class={`tray ${choosing ? 'choosing' : ''}`}
      role="group"
      aria-label={choosing ? 'Cards to choose from' : 'Your hand'}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <p class="prompt" aria-live="polite">
        {promptOf(context)}
      </p>
      <Spread
        cards={choice ?? sides[seat].hand ?? []}
        context={context}
        verb={choosing ? 'Choose' : verb}
      />
      <div class="tray-buttons">
        {buttonsOf(context).map(([label, action]) => (
          <button
            key={label}
            class="button"
            aria-disabled={!action}
            onClick={({ detail }) => detail < 2 && action?.()}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

function buttonsOf({ match, state, turn }: TableContext): [label: string, action: Action][] {
  const [me, opponent] = nearAndFar(match);
  if (turn.liftedId !== undefined) return [['Cancel', turn.putBack]];
  if (state.phase === 'redraw') return [['Keep hand', turn.ofType('keep')]];
  if (state.phase !== 'initiative') return [['Pass', turn.ofType('pass')]];
  if (!match.toMove.includes(me)) return [];
  return [
    ['Go first', turn.ofStarter(me)],
    ['Go second', turn.ofStarter(opponent)],
  ];
}
