import { BrokenRule, sketch } from '../../broken-rule.js';
import type { Seat } from '../../definition.js';
import { differences, isSame, nameOf, type Path } from '../../places.js';
import { type CheckPlan, Mistake } from '../plan.js';
import type { Subject } from '../subject.js';
import { type Foresight, foresightOf, isVaried, MANY_CARDS } from './foresight.js';
import type { Pile } from './pile.js';
import { dealtBetween, type DealtPile, FEWEST_CARDS, pilesIn, withAnotherTop } from './piles.js';
import { type Alternative, Playouts, spread, type Step } from './playouts.js';
import { checkRefusals } from './refusals.js';

/**
 * Throws a `Mistake` for a refusal that tells a secret or a view that shows an undealt pile, and
 * gives notes on what may be a leak. It takes a `share` of its usual time.
 */
export function checkLeaks(
  subject: Subject,
  options: unknown,
  plan: CheckPlan,
  share = 1,
): string[] {
  const [view, refuse] = [subject.bare.view !== undefined, subject.bare.refuse !== undefined];
  if (!view && !refuse) return [];
  const playouts = new Playouts(subject, options, plan, share);
  if (refuse) checkRefusals(playouts, plan);
  if (!view) return [];
  const piles = pilesIn(playouts);
  return [...checkShownPiles(playouts, piles), ...checkShownMoves(playouts, piles)];
}

const LOOKS = { first: 4, later: 10 };
const PROBES = 8;

// A row of prizes that all can see coming behaves just as a deck that is turned up card by card.
// Where behaviour cannot tell them apart, the author's own word for the list does.
const FACE_UP = /face.?up/i;
const HAND = /^(my |own )?hands?$/;
const DECK = /\b(deck|stock|talon|shoe|draw|bag|library|boneyard|undealt|hidden|secret)s?\b/;
const PILE = /\b(pile|stack|pack|wall|rest|remaining|upcoming|future|shuffled)s?\b/;

/** A pile of which somebody can read several cards. */
interface ShownPile extends DealtPile {
  /** Of each viewer who can, in the first position that shows it. */
  readonly foresights: readonly [Foresight, ...Foresight[]];
}

/** Throws a `Mistake` for a pile that is shown in order, or gives a note if it may lie face up. */
function checkShownPiles(playouts: Playouts, piles: readonly DealtPile[]): string[] {
  const inTime = playouts.timer();
  const shown = piles.flatMap((dealt): ShownPile[] => {
    const [first, ...others] = inTime() ? foresightsOf(playouts, dealt.pile) : [];
    return first ? [{ ...dealt, foresights: [first, ...others] }] : [];
  });
  const notes = shown.flatMap((each) => {
    const [{ place, step }] = each.foresights;
    const words = [each.pile.path, place].map(lastWordsOf);
    const isCalled = (name: RegExp): boolean => words.some((word) => name.test(word));
    if (FACE_UP.test(place.join()) || HAND.test(words[0] ?? '') || isWindow(each)) return [];
    const isInTheOpen = isSeenByAllSeats(playouts, each);
    if (isInTheOpen && !isCalled(DECK) && isOneOfALayout(playouts, each, shown)) return [];
    if (isInTheOpen && !isCalled(DECK) && !isCalled(PILE) && !isDealtInSecret(playouts, each))
      return `${signOf(playouts, each)} That is right only if by the rules it lies face up. If not, leave it out of the view.`;
    playouts.pointTo(step);
    const member = place[0] === 'legalMoves' ? 'legalMoves' : 'view';
    throw new Mistake(member, new BrokenRule(`${signOf(playouts, each)} ${REMEDIES[member]}`));
  });
  return notes.slice(0, 1);
}

const REMEDIES = {
  view: 'Leave it out of the view, and show only how many are left, or a sorted list. If by the rules it lies face up, say so in the name of its field in the view, such as faceUp or faceUpRow.',
  legalMoves: 'Leave the cards out of the moves, and let play take them from the state.',
};

const called = (viewer: Seat | null): string =>
  viewer === null ? 'a spectator' : `seat ${viewer}`;

function signOf({ viewers }: Playouts, { pile, foresights }: ShownPile): string {
  const [root = 'view', ...path] = foresights[0].place;
  const names = foresights.map(({ viewer }) => called(viewer));
  const who =
    names.length === viewers.length ? 'everyone' : new Intl.ListFormat('en-GB').format(names);
  return `${nameOf(String(root), path)} shows ${who} what has not been dealt yet, in order: ${nameOf('state', pile.path)} is put in order by chance, and later moves take from it in that order.`;
}

/** A move may let a seat peek at a few cards. More than a few, or a few all along, are no peek. */
function foresightsOf(playouts: Playouts, pile: Pile): Foresight[] {
  const steps = playouts.steps.filter(({ before }) =>
    isVaried(pile.cards(before.state), FEWEST_CARDS),
  );
  const firsts = steps.filter((step, index) => step.course !== steps[index - 1]?.course);
  const look = (step: Step): Foresight[] =>
    playouts.viewers
      .map((viewer) => foresightOf(playouts, pile, step, viewer))
      .filter(({ cards }) => cards >= FEWEST_CARDS);
  const first = firsts.slice(0, LOOKS.first).map(look);
  const isShown = (foresights: readonly Foresight[]): boolean => foresights.length > 0;
  if (first.every(isShown)) return first[0] ?? [];
  const rest = steps.filter((step) => !firsts.includes(step));
  const later = spread(rest, LOOKS.later).map(look);
  const shown = [...first, ...later].filter(isShown);
  if (later.slice(1).every(isShown) && later.length === LOOKS.later) return shown[0] ?? [];
  return shown.find((foresights) => foresights.some(({ cards }) => cards === MANY_CARDS)) ?? [];
}

/** `drawPile` and `draw_pile` as "draw pile", from the last key that is a name. */
function lastWordsOf(path: Path): string {
  const key = path.findLast((each) => typeof each === 'string') ?? '';
  return key.replace(/(?<=[a-z])(?=[A-Z\d])|[_-]/g, ' ').toLowerCase();
}

function isSeenByAllSeats({ subject }: Playouts, { foresights }: ShownPile): boolean {
  return foresights.filter(({ viewer }) => viewer !== null).length === subject.seats;
}

/** A short queue that is filled up as it is dealt is kept apart from its pile so as to be seen. */
function isWindow({ pile, deals }: ShownPile): boolean {
  const isFilledUp = ({ before, after }: Step): boolean => {
    const { length } = pile.cards(before.state);
    return length <= MANY_CARDS && pile.cards(after.state).length >= length;
  };
  return deals.filter(isFilledUp).length > deals.length / 3;
}

/** True if a seat chooses between this and another list that is shown, as between open columns. */
function isOneOfALayout(playouts: Playouts, one: ShownPile, shown: readonly ShownPile[]): boolean {
  return spread(one.deals, PROBES).some((step) => {
    const takes = ({ pile }: ShownPile, state: unknown): boolean =>
      (dealtBetween(pile.cards(step.before.state), pile.cards(state)) ?? 0) > 0;
    const rivals = shown.filter((other) => !takes(other, step.after.state));
    return playouts
      .alternativesTo(step, rivals.length > 0 ? PROBES : 0)
      .some(({ state }) => !takes(one, state) && rivals.some((rival) => takes(rival, state)));
  });
}

/** True if the card on top goes into a hand, or to where the view hides it from a seat. */
function isDealtInSecret(playouts: Playouts, { pile, deals }: ShownPile): boolean {
  const probes = spread(deals, PROBES);
  const secret = probes.filter((step) => {
    const real = step.after.state;
    const others = withAnotherTop(playouts, pile, step)
      .map(({ state }) => pile.restored(state, real))
      .filter((state) => !isSame(state, real));
    const isBlind = (seat: Seat): boolean | undefined =>
      playouts.attempt(step, () => {
        const view = playouts.rules.view(real, seat);
        return others.every((state) => isSame(playouts.rules.view(state, seat), view));
      });
    const isHeld = others.some((state) =>
      [...differences(state, real)].some(({ path }) => path.some((key) => HAND.test(String(key)))),
    );
    return (
      isHeld ||
      (others.length > 0 && playouts.viewers.some((seat) => seat !== null && isBlind(seat)))
    );
  });
  return secret.length > probes.length / 3;
}

const STEPS_OF_A_TYPE = 15;
const ALTERNATIVES = 4;

/**
 * Finds a move that `view` keeps secret while `showMove` announces it. That is only a note, since the
 * rules may well have such a move made aloud.
 */
function checkShownMoves(playouts: Playouts, piles: readonly DealtPile[]): string[] {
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
function noteOn({ rules, viewers }: Playouts, step: Step, other: Alternative): string | undefined {
  const { seat, move, after } = step;
  const kept = placeThatKeeps(step, other);
  if (!kept) return undefined;
  for (const viewer of viewers.filter((each) => each !== seat)) {
    const shown = rules.showMove(move, seat, viewer);
    if (isSame(shown, rules.showMove(other.move, seat, viewer))) continue;
    if (!isSame(rules.view(after.state, viewer), rules.view(other.state, viewer))) continue;
    return `showMove tells more than view. When seat ${seat} plays ${sketch(move)}, view hides ${nameOf('state', kept)} from ${called(viewer)}, but showMove shows ${sketch(shown)}. If that move is secret, have showMove give only its type, or null.`;
  }
  return undefined;
}

/**
 * Where the state keeps which of two moves was made. A card that is played and gone is kept nowhere,
 * though the hands then differ, and `showMove` is the right way to tell of it.
 */
function placeThatKeeps({ seat, move, before, after }: Step, other: Alternative): Path | undefined {
  const fields = [...differences(move, other.move)];
  if (fields.length === 0) return undefined;
  const places = [...differences(after.state, other.state)];
  const kept = places.find((place) =>
    fields.some((field) => isSame(field.one, place.one) && isSame(field.other, place.other)),
  );
  // While another seat has yet to make a move of the same moment, any trace of this one counts.
  const isSealed = before.toMove.length > 1 && !after.toMove.includes(seat);
  return (kept ?? (isSealed ? places[0] : undefined))?.path;
}
