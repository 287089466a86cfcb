import type { JSX } from 'preact';
import type { AnyMatch } from 'gemfall/client';
import { mayDraw, theyDo } from '#narration';

/** What the reader can do about a draw, or has done. */
export type DrawStance = 'may-offer' | 'may-accept' | 'has-agreed';

/** Null where none can be agreed. */
export function drawStanceIn(match: AnyMatch): DrawStance | null {
  if (!mayDraw(match)) return null;
  const { drawOffers, you } = match;
  if (drawOffers.some((seat) => seat === you)) return 'has-agreed';
  return drawOffers.length > 0 ? 'may-accept' : 'may-offer';
}

/** What to ask before the reader agrees, since that cannot be taken back. */
export function drawQuestion(match: AnyMatch): string {
  return match.drawOffers.length > 0
    ? `${theyDo(match, match.drawOffers, 'offer')} a draw. Accept it?`
    : 'Offer a draw? The offer stands until someone who has not accepted it moves.';
}

const LABELS: Record<DrawStance, string> = {
  'may-offer': 'Offer a draw',
  'may-accept': 'Accept draw',
  'has-agreed': 'Draw offered',
};

export function DrawButton({
  stance,
  agree,
}: {
  stance: DrawStance;
  agree: () => void;
}): JSX.Element {
  const isDone = stance === 'has-agreed';
  return (
    <button class="button quiet" aria-disabled={isDone} onClick={() => isDone || agree()}>
      {LABELS[stance]}
    </button>
  );
}
