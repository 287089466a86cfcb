import type { JSX } from 'preact';
import { printable } from '#narration';
import { titleOf } from '#narration/gwent';
import type { Catalogue } from './catalogue.js';
import { cardsIn, type CardListing, strengthIn } from './card-listing.js';

const PLACES = ['melee', 'agile', 'ranged', 'siege', 'weather', 'special'];

/** The deck's counts, beside the catalogue's limits. */
export function Tally({
  catalogue: { limits, budget },
  lines,
}: {
  catalogue: Catalogue;
  lines: readonly CardListing[];
}): JSX.Element {
  const units = lines.filter(({ face }) => face.type === 'unit');
  const [others, strength] = [cardsIn(lines) - cardsIn(units), strengthIn(units)];
  const figures = [
    ['Units', cardsIn(units), `at least ${limits.leastUnits}`, false],
    ['Others', others, `up to ${limits.mostOthers}`, others > limits.mostOthers],
    ['Strength', strength, `up to ${budget}`, strength > budget],
  ] as const;
  return (
    <dl class="figures">
      {figures.map(([name, figure, limit, isOver]) => (
        <div key={name} class={isOver ? 'over' : ''}>
          <dt>{name}</dt>
          <dd>
            <b>{figure}</b> <small>{limit}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What the deck holds in each row, and how strong that is. */
export function Rows({ lines }: { lines: readonly CardListing[] }): JSX.Element {
  const held = lines.filter(({ count }) => count > 0);
  const places = new Set([...PLACES, ...held.map(({ place }) => place)]);
  return (
    <ul class="by-row" aria-label="Strength by row">
      {[...places].map((place) => {
        const here = held.filter((line) => line.place === place);
        const isRow = place !== 'weather' && place !== 'special';
        return (
          <li key={place}>
            <b>
              {titleOf(place)} ({cardsIn(here)})
            </b>
            {isRow && <span>Strength {strengthIn(here)}</span>}
            {isRow && <meter aria-hidden value={strengthIn(here)} max={strengthIn(held) || 1} />}
            <small>
              {here
                .map(({ count, face }) => `${count}\u00a0×\u00a0${printable(face.name)}`)
                .join(', ')}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
