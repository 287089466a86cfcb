// The browser's board for hearts.js. docs/game-reference.md describes the interface.
/* global document */

const SUITS = { '♣': 'clubs', '♦': 'diamonds', '♠': 'spades', '♥': 'hearts' };
const FACES = { J: 'Jack', Q: 'Queen', K: 'King', A: 'Ace' };
/** Clockwise, from the viewer's own seat. */
const SIDES = ['near', 'left', 'far', 'right'];

export const styles = `
  .felt { display: grid; grid-template: '. far .' 1fr 'left far right' 0fr 'left near right' 0fr '. near .' 1fr / 1fr auto 1fr;
    max-width: 40rem; margin: auto; padding: 0.5rem; gap: 0.2rem 0.8rem; border-radius: 2.5rem;
    background: radial-gradient(#1f6b52, #123d33); box-shadow: inset 0 0 0 3px #0c2a23;
    --width: clamp(2.3rem, 6.5svh, 3.8rem); }
  .side { display: flex; gap: 0.3rem; align-items: center; min-width: 0; font-size: 0.8rem; text-align: center; }
  .near { grid-area: near; flex-direction: column; }
  .far { grid-area: far; flex-direction: column-reverse; }
  .left, .right { grid-row: 1 / -1; justify-content: flex-start; }
  .left { grid-column: 1; flex-direction: row-reverse; }
  .right { grid-column: 3; }
  .label { padding: 0.1rem 0.4rem; border-radius: 0.5rem; line-height: 1.2; white-space: pre; }
  .due .label { color: var(--night); background: var(--amber); }
  .card { display: grid; flex: none; place-content: center; box-sizing: border-box; width: var(--width);
    aspect-ratio: 5 / 7; padding: 0; border: 0; border-radius: 0.35rem; color: #241e33; background: #fbf6ea;
    font: 700 calc(var(--width) * 0.44) / 1.05 Georgia, serif; white-space: pre; box-shadow: 0 1px 3px #0008; }
  .card::before { content: attr(data-face); }
  .red { color: #b8173c; }
  .side .card[data-face=''] { background: #0002; box-shadow: none; }
  .taken .side:not(.due) .card { opacity: 0.7; }
  p { height: 1.4em; margin: 0.4rem 0 0.6rem; color: var(--muted); font-size: 0.9rem; text-align: center; }
  .hand { display: flex; flex-wrap: wrap; gap: 0.45rem 0.2rem; justify-content: center; --width: min(3.6rem, 7cqw); }
  .table { container-type: inline-size; }
  @container (width < 36rem) { .hand { --width: min(3.2rem, 100cqw / 7 - 0.2rem); } }
  .hand .card[data-face=''] { visibility: hidden; }
  button { touch-action: manipulation; }
  button[aria-disabled='false'] { box-shadow: 0 4px 0 var(--jade); cursor: pointer; }
  .choosing button[aria-disabled='true'] { opacity: 0.55; }
  button.passed { outline: 2px dashed var(--amber); opacity: 0.55; }
  button:focus-visible { outline: 3px solid var(--jade); outline-offset: 1px; }
`;

function add(parent, tag, className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** Shows a card on an element, or leaves that empty. */
function paint(element, card = '', verb = '') {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  element.dataset.face = card && `${rank}\n${suit}`;
  element.ariaLabel = card ? `${verb}${FACES[rank] ?? rank} of ${SUITS[suit]}` : 'No card';
  element.classList.toggle('red', suit === '♦' || suit === '♥');
}

function promptFor({ view: { turn, trick, last, passed }, seat, seatNames, legalMoves, result }) {
  if (result) return '';
  const [{ type } = {}] = legalMoves;
  if (type === 'pass') return `Pass ${3 - passed.length} to ${seatNames[(seat + 1) % 4]}.`;
  if (turn === null) return 'Everyone passes three cards.';
  const taken = trick.length === 0 && last.length > 0 ? `${seatNames[turn]} took the trick. ` : '';
  return taken + (type ? `${trick.length === 0 ? 'Lead' : 'Play'} a card.` : '');
}

export default function board(element) {
  element.className = 'table';
  const felt = add(element, 'div', 'felt');
  const sides = SIDES.map((name) => {
    const side = add(felt, 'div', `side ${name}`);
    const card = Object.assign(add(side, 'span', 'card'), { role: 'img' });
    return { side, card, label: add(side, 'span', 'label') };
  });
  const prompt = add(element, 'p');
  const hand = Object.assign(add(element, 'div', 'hand'), { role: 'group', ariaLabel: 'Hand' });
  const buttons = Array.from({ length: 13 }, () => add(hand, 'button', 'card'));
  const held = () => buttons.filter((button) => button.dataset.face);
  hand.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step)
      held()
        .at((held().indexOf(event.target) + step) % held().length)
        .focus();
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
  };

  // A card that is played leaves a gap, so that no other slides under a finger.
  let slots = [];
  return {
    show(showing) {
      const { view, seat, seatNames, toMove, legalMoves, move } = showing;
      const trick = view.trick.length > 0 ? view.trick : view.last;
      felt.classList.toggle('taken', view.trick.length === 0);
      sides.forEach(({ side, card, label }, offset) => {
        const sitter = ((seat ?? 0) + offset) % 4;
        const points = view.points[sitter];
        label.textContent = `${seatNames[sitter]}\n${points} ${points === 1 ? 'pt' : 'pts'}`;
        side.classList.toggle('due', toMove.includes(sitter));
        paint(card, trick.find((play) => play.seat === sitter)?.card);
      });
      prompt.textContent = promptFor(showing);

      const passed = (view.turn === null && view.passed) || [];
      const cards = [...(view.hand ?? []), ...passed];
      if (cards.some((card) => !slots.includes(card))) slots = cards;
      const focused = buttons.find((button) => button.matches(':focus'));
      hand.style.display = view.hand && !showing.result ? '' : 'none';
      hand.classList.toggle('choosing', legalMoves.length > 0);
      buttons.forEach((button, slot) => {
        const card = cards.find((one) => one === slots[slot]);
        const legal = legalMoves.find((one) => one.card === card);
        const verb = { pass: 'Pass ', play: 'Play ' }[legal?.type];
        paint(button, card, passed.includes(card) ? 'Passed: ' : verb);
        button.classList.toggle('passed', passed.includes(card));
        button.ariaDisabled = !legal;
        button.onclick = () => legal && move(legal);
      });
      // The keyboard goes on to a card that can be played, or else to any that is left.
      const playable = held().find((button) => button.ariaDisabled === 'false');
      if (focused?.ariaDisabled === 'true' && (playable || !focused.dataset.face))
        (playable ?? held()[0])?.focus({ preventScroll: true });
    },
  };
}
