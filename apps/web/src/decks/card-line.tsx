import type { JSX } from 'preact';
import { printable } from '#narration';
import { CardFace } from '../cards/card-face.js';
import { kindOf, rulesOf } from '../cards/face.js';
import { type Catalogue, factionName } from './catalogue.js';
import type { CardListing } from './lines.js';

interface Props {
  readonly catalogue: Catalogue;
  readonly line: CardListing;
  /** Where adding stops, if anywhere. */
  readonly most: number | undefined;
  readonly onCount: (count: number) => void;
}

function originOf({ printed }: CardListing, catalogue: Catalogue): string {
  if (!printed) return 'Your own card';
  return printed.faction === 'neutral' ? 'Neutral' : factionName(catalogue, printed.faction);
}

/** One card with its rules, and buttons to add and remove a copy. */
export function CardLine({ catalogue, line, most, onCount }: Props): JSX.Element {
  const { count, face } = line;
  const name = printable(face.name);
  const [isEmpty, isFull] = [count <= 0, most !== undefined && count >= most];
  return (
    <li class={isEmpty ? 'card-line' : 'card-line picked'}>
      <CardFace face={face} game={catalogue} />
      <div class="rules">
        <bdi>{name}</bdi>
        <small>
          {originOf(line, catalogue)} · {kindOf(face)}
        </small>
        {rulesOf(face, catalogue).map((rule) => (
          <small key={rule}>{rule}</small>
        ))}
      </div>
      <div class="stepper">
        <button
          class="button"
          aria-label={`Add ${name}`}
          aria-disabled={isFull}
          onClick={() => isFull || onCount(count + 1)}
        >
          +
        </button>
        <span aria-live="polite">{most === undefined ? count : `${count} of ${most}`}</span>
        <button
          class="button"
          aria-label={`Remove ${name}`}
          aria-disabled={isEmpty}
          onClick={() => isEmpty || onCount(count - 1)}
        >
          −
        </button>
      </div>
    </li>
  );
}
