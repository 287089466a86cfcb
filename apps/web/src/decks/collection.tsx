import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '#narration/gwent';
import { Choice } from '../ui/choice.js';
import { Checkbox } from '../ui/tick.js';
import { CardLine } from './card-line.js';
import type { Catalogue } from './catalogue.js';
import { type Deck, withCount } from './deck.js';
import { isOfAnotherFaction, type CardListing } from './lines.js';

const ANY = '';
const NO_FILTER = { search: '', place: ANY, effect: ANY, onlyListed: false, unlimited: false };

interface Props {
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
export function Collection({ catalogue, deck, lines, onChange }: Props): JSX.Element {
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
