import type { Board, Showing } from 'gemfall/game';
import './board.css';
import type game from './game.js';
import type { Gem } from './game.js';

type Shown = Showing<typeof game>;

/** Strings go in as text and never as HTML, so a player's name is safe here. */
function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

const gem = (kind: Gem) => Object.assign(make('i', `gem ${kind}`), { role: 'img', title: kind });

function playerRow({ view, names, seat: viewer }: Shown, seat: number): HTMLElement {
  const { favourite, cards, lastBid, won } = view.players[seat];
  const likes = favourite ? [`likes ${favourite} `, gem(favourite)] : ['likes ?'];
  return make(
    'li',
    seat === viewer ? 'player viewer' : 'player',
    make('b', 'name', names[seat]),
    make('small', '', ...likes),
    make('span', 'won', ...won.map(gem)),
    make('small', '', cards.length > 0 ? `Holds ${cards.join(' ')}` : 'No cards left'),
    make('small', '', lastBid === null ? '' : `Last bid ${lastBid}`),
  );
}

const board: Board<typeof game> = (element) => {
  const heading = make('p', 'heading');
  const lot = make('div', 'lot');
  const hand = make('div', 'hand');
  const players = make('ul', 'players');
  // A card keeps its button once it is spent, so that nothing moves and the focus stays.
  const buttons = new Map<number, HTMLElement>();
  element.append(heading, lot, hand, players);

  return {
    show(shown) {
      const { view, seat, legalMoves, move, result } = shown;
      heading.textContent = !result ? 'For sale' : view.faceUp.length > 0 ? 'Unsold' : 'Sold out';
      lot.replaceChildren(...view.faceUp.map(gem));
      players.replaceChildren(...view.players.map((_, one) => playerRow(shown, one)));

      const own = seat === null ? undefined : view.players[seat];
      hand.hidden = !own;
      for (const card of own?.cards ?? []) {
        if (buttons.has(card)) continue;
        const button = make('button', 'card', String(card));
        const next = Math.min(...[...buttons.keys()].filter((other) => other > card));
        hand.insertBefore(button, buttons.get(next) ?? null);
        buttons.set(card, button);
      }
      for (const [card, button] of buttons) {
        const bid = legalMoves.find((legal) => legal.card === card);
        button.ariaLabel = `Bid ${card}`;
        button.ariaDisabled = String(!bid);
        button.ariaPressed = String(card === own?.bid);
        button.classList.toggle('spent', !own?.cards.includes(card));
        button.onclick = () => bid && move(bid);
      }
    },
  };
};

export default board;
