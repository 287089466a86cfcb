// Finds a move that `view` keeps secret while `showMove` announces it.
import { sketch } from '../../broken-rule.js';
import { differences, isSame, nameOf, type Path } from '../places.js';
import { VIEWERS } from './foresight.js';
import { type DealtPile, withAnotherTop } from './piles.js';
import { type Outcome, type Playouts, spread, type Step } from './playouts.js';

const STEPS_OF_A_TYPE = 15;
const ALTERNATIVES = 4;

/** Gives a note, and throws nothing, since the rules may well have such a move made aloud. */
export function checkShownMoves(playouts: Playouts, piles: readonly DealtPile[]): string[] {
  if (!playouts.rules.definition.showMove) return [];
  const inTime = playouts.timer();
  for (const step of someOfEachType(playouts.steps)) {
    if (!inTime()) break;
    // A move may also name the card that it draws.
    const otherDraws = piles.flatMap(({ pile, deals }) =>
      (deals.includes(step) ? withAnotherTop(playouts, pile, step) : []).map(({ move, state }) => ({
        move,
        state: pile.restored(state, step.after.state),
      })),
    );
    for (const other of [...playouts.alternativesTo(step, ALTERNATIVES), ...otherDraws]) {
      const note = playouts.attempt(step, () => noteOn(playouts, step, other));
      if (note) return [note];
    }
  }
  return [];
}

function someOfEachType(steps: readonly Step[]): Step[] {
  const running = steps.filter(({ after }) => !after.result);
  return [...new Set(running.map(({ move }) => move.type))].flatMap((type) =>
    spread(
      running.filter(({ move }) => move.type === type),
      STEPS_OF_A_TYPE,
    ),
  );
}

/** Compares a move with another that leaves somebody with the same view. */
function noteOn({ rules }: Playouts, step: Step, other: Outcome): string | undefined {
  const { seat, move, after } = step;
  const kept = placeThatKeeps(step, other);
  if (!kept) return undefined;
  for (const viewer of VIEWERS.filter((each) => each !== seat)) {
    const shown = rules.showMove(move, seat, viewer);
    if (isSame(shown, rules.showMove(other.move, seat, viewer))) continue;
    if (!isSame(rules.view(after.state, viewer), rules.view(other.state, viewer))) continue;
    const who = viewer === null ? 'a spectator' : `seat ${viewer}`;
    return `showMove tells more than view. When seat ${seat} plays ${sketch(move)}, view hides ${nameOf('state', kept)} from ${who}, but showMove shows ${sketch(shown)}. If that move is secret, have showMove give only its type, or null.`;
  }
  return undefined;
}

/**
 * Where the state keeps which of two moves was made. A card that is played and gone is kept nowhere,
 * though the hands then differ, and `showMove` is the right way to tell of it.
 */
function placeThatKeeps({ seat, move, before, after }: Step, other: Outcome): Path | undefined {
  const fields = [...differences(move, other.move)];
  if (fields.length === 0) return undefined;
  const places = [...differences(after.state, other.state)];
  const kept = places.find((place) =>
    fields.some((field) => isSame(field.one, place.one) && isSame(field.other, place.other)),
  );
  // While the other seat has yet to make a move of the same moment, any trace of this one counts.
  const isSealed = before.toMove.length > 1 && !after.toMove.includes(seat);
  return (kept ?? (isSealed ? places[0] : undefined))?.path;
}
