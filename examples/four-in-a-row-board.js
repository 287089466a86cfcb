// The browser's board for four-in-a-row.ts. docs/game-reference.md describes the interface.
/* global document */

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const ROWS_FROM_THE_TOP = [5, 4, 3, 2, 1, 0];
const COLOURS = ['amber', 'ruby'];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export const styles = `
  .rack { display: grid; grid-template-columns: repeat(7, 1fr); margin: auto; overflow: hidden;
    max-width: clamp(18rem, 100svh - 14rem, 34rem); border-radius: 0.9rem;
    background: linear-gradient(#3d3a8c, #2b2866); }
  button { display: grid; gap: 0.3rem; padding: 0.4rem 8%; border: 0; border-radius: 0.9rem;
    color: var(--text); background: none; font: inherit; touch-action: manipulation; }
  button[aria-disabled='false'] { cursor: pointer; }
  button:focus-visible { outline: 3px solid var(--jade); outline-offset: -3px; }
  @media (hover: hover) { button[aria-disabled='false']:hover { background: #ffffff22; } }
  .place { display: block; aspect-ratio: 1; border-radius: 50%; background: var(--night); }
  /* One disc has a ring and the other a dot, so that colour is not needed. */
  .amber { background: radial-gradient(closest-side, var(--amber) 55%, #b9801f 58% 68%, var(--amber) 71%); }
  .ruby { background: radial-gradient(closest-side, #8f1f3c 26%, var(--ruby) 30%); }
  .newest { box-shadow: 0 0 0 2px var(--text); }
  .winning { box-shadow: 0 0 0 3px var(--jade), 0 0 0.9rem var(--jade); }
  @media (prefers-reduced-motion: no-preference) { .newest { animation: drop 0.3s ease-in; } }
  @keyframes drop { from { translate: 0 -500%; } }
  p { display: flex; gap: 0.4rem; align-items: center; justify-content: center; margin: 0.5rem 0 0; }
  p .place { flex: none; width: 1.2rem; }
  bdi { margin-inline-end: 0.6rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
`;

function add(parent, tag, className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** Whether a disc is one of four in a row. Columns and rows count from 0 here. */
function isWinning(columns, column, row) {
  const seat = columns[column][row];
  const has = ([right, up], steps) => columns[column + right * steps]?.[row + up * steps] === seat;
  const isLine = (way, start) => [0, 1, 2, 3].every((steps) => has(way, start + steps));
  return DIRECTIONS.some((way) => [-3, -2, -1, 0].some((start) => isLine(way, start)));
}

export default function board(element) {
  // Made once and then only changed, so that the keyboard's focus stays where it is.
  const rack = add(element, 'div', 'rack');
  const buttons = COLUMNS.map((column) => {
    const button = add(rack, 'button');
    ROWS_FROM_THE_TOP.forEach(() => add(button, 'span', 'place'));
    button.append(column);
    return button;
  });
  const key = add(element, 'p');
  const labels = COLOURS.map((colour) => {
    add(key, 'span', `place ${colour}`);
    return add(key, 'bdi');
  });
  rack.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
  };

  let before, newest;
  return {
    show({ view: { columns }, names, legalMoves, move }) {
      const heights = columns.map((discs) => discs.length);
      const changed = [...heights.keys()].filter(
        (index) => before && heights[index] !== before[index],
      );
      const grew = changed.length === 1 && heights[changed[0]] > before[changed[0]];
      if (changed.length > 0) newest = grew ? changed[0] : undefined;
      before = heights;

      labels.forEach((label, seat) => (label.textContent = names[seat]));
      columns.forEach((discs, index) => {
        const button = buttons[index];
        const drop = legalMoves.find(({ column }) => column === index + 1);
        const contents = discs.map((seat) => COLOURS[seat]).join(', ') || 'empty';
        button.setAttribute('aria-label', `Column ${index + 1}, from the bottom: ${contents}`);
        button.setAttribute('aria-disabled', !drop);
        button.onclick = () => drop && move(drop);
        ROWS_FROM_THE_TOP.forEach((row, place) => {
          const { classList } = button.children[place];
          COLOURS.forEach((colour, seat) => classList.toggle(colour, discs[row] === seat));
          classList.toggle('newest', index === newest && row === discs.length - 1);
          classList.toggle('winning', row < discs.length && isWinning(columns, index, row));
        });
      });
    },
  };
}
