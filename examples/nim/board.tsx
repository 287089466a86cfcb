import type { Board, Showing } from 'gemfall/game';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import type nim from './game.js';
import gem from './gem.svg';
import './board.css';

/** Each row's places, which stay where they are as its gems go, and a tint for its gems. */
const ROWS = [
  { places: 3, hue: 0 },
  { places: 4, hue: 110 },
  { places: 5, hue: 300 },
];

function Table({ view, legalMoves, move }: Showing<typeof nim>) {
  const [aim, setAim] = useState<{ row: number; place: number } | null>(null);
  return (
    <div className="table">
      {ROWS.map(({ places, hue }, index) => (
        <div className="row" key={index} role="group" aria-label={`Row ${index + 1}`}>
          {Array.from({ length: places }, (_, place) => {
            const [row, gems] = [index + 1, (view.rows[index] ?? 0) - place];
            const take = legalMoves.find((one) => one.row === row && one.gems === gems);
            const isAimedAt = take && aim?.row === row && place >= aim.place;
            return (
              <button
                key={place}
                className={isAimedAt ? 'aimed-at' : undefined}
                aria-label={gems > 0 ? `Take ${gems} from row ${row}` : 'Empty'}
                // Unlike `disabled`, this lets the keyboard's focus stay through the other turn.
                aria-disabled={!take}
                onClick={() => take && move(take)}
                onPointerEnter={() => setAim({ row, place })}
                onPointerLeave={() => setAim(null)}
                onFocus={() => setAim({ row, place })}
                onBlur={() => setAim(null)}
              >
                {gems > 0 && <img src={gem} alt="" style={{ filter: `hue-rotate(${hue}deg)` }} />}
              </button>
            );
          })}
        </div>
      ))}
      <p>Pick a gem to take it and all to its right.</p>
    </div>
  );
}

const board: Board<typeof nim> = (element) => {
  const root = createRoot(element);
  return {
    show: (showing) => root.render(<Table {...showing} />),
    close: () => root.unmount(),
  };
};

export default board;
