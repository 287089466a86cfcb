import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printable } from '#narration';
import { titleOf } from '#narration/gwent';
import { CardFace } from '../cards/card-face.js';
import { kindOf, rulesOf } from '../cards/face.js';
import { Checkbox, Choice } from '../ui/fields.js';
import { type Catalogue, factionName } from './catalogue.js';
import { type Deck, withCount } from './deck.js';
import { type CardListing, isOfAnotherFaction } from './card-listing.js';

interface CardLineProps {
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
function CardLine({ catalogue, line, most, onCount }: CardLineProps): JSX.Element {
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

const ANY = '';
const NO_FILTER = { search: '', place: ANY, effect: ANY, onlyListed: false, unlimited: false };

interface CollectionProps {
  readonly catalogue: Catalogue;
  readonly deck: Deck;
  readonly lines: readonly CardListing[];
  readonly onChange: (deck: Deck) => void;
}

function optionsOf(ids: readonly string[]): { id: string; name: string }[] {
  const named = [...new Set(ids)].map((id) => ({ id, name: titleOf(id) }));
  return [{ id: ANY, name: 'Any' }, ...named];
}

function isFound({ face: { name, effects }, place }: CardListing, search: string): boolean {
  const words = [name, place, ...effects.map(titleOf)].join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(' ')
    .every((word) => words.includes(word));
}

/** The cards to pick from, with a search and filters. */
export function Collection({ catalogue, deck, lines, onChange }: CollectionProps): JSX.Element {
  const [filter, setFilter] = useState(NO_FILTER);
  const { search, place, effect, onlyListed, unlimited } = filter;
  const set = (field: keyof typeof filter) => (value: string | boolean) =>
    setFilter({ ...filter, [field]: value });
  const shown = lines
    .filter(
      (line) => line.listed || (!onlyListed && (unlimited || !isOfAnotherFaction(line, deck))),
    )
    .filter((line) => place === ANY || line.place === place)
    .filter((line) => effect === ANY || line.face.effects.includes(effect))
    .filter((line) => isFound(line, search));
  return (
    <section class="collection" aria-label="Cards to pick from">
      <div class="panel choices">
        <label class="search">
          Search
          <input
            type="search"
            value={search}
            placeholder="A name or an effect"
            onInput={({ currentTarget }) => set('search')(currentTarget.value)}
          />
        </label>
        <Choice
          label="Row or kind"
          value={place}
          options={optionsOf(lines.map((line) => line.place))}
          onChange={set('place')}
        />
        <Choice
          label="Effect"
          value={effect}
          options={optionsOf(catalogue.effects.map(({ id }) => id))}
          onChange={set('effect')}
        />
        <Checkbox
          label="Only cards in the deck"
          checked={onlyListed}
          onChange={set('onlyListed')}
        />
        <Checkbox
          label="Every faction, in any number (not ranked)"
          checked={unlimited}
          onChange={set('unlimited')}
        />
      </div>
      <p role="status" class="hint">
        {shown.length > 0 ? `Cards shown: ${shown.length}` : 'No card fits the search and filters.'}
      </p>
      <ul>
        {shown.map((line) => (
          <CardLine
            key={line.key}
            catalogue={catalogue}
            line={line}
            most={unlimited ? undefined : line.printed?.copies}
            onCount={(count) => onChange(withCount(deck, line.key, count))}
          />
        ))}
      </ul>
    </section>
  );
}
