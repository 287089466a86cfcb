import type { JSX } from 'preact';
import { withBanner } from 'gemfall/client';
import { abilityOf, descriptionOf } from '../cards/face.js';
import { Choice } from '../ui/fields.js';
import { type Catalogue, factionName } from './catalogue.js';
import type { Deck } from './deck.js';

/** Stands for a leader that came with an imported deck, and is not in the catalogue. */
const OWN_LEADER = '';

interface Props {
  readonly catalogue: Catalogue;
  readonly deck: Deck;
  readonly onChange: (deck: Deck) => void;
}

/** The faction and the leader that a deck fights under, and what each does. */
export function Banner({ catalogue, deck, onChange }: Props): JSX.Element {
  const { factions, leaders, perks } = catalogue;
  const faction = factions.find(({ id }) => id === deck.faction);
  const own = typeof deck.leader === 'string' ? undefined : deck.leader;
  const leader = leaders.find(({ id }) => id === deck.leader);
  const offered = leaders
    .filter((one) => one.faction === deck.faction || one === leader)
    .map(({ id, name, faction: its }) => ({
      id,
      name: its === deck.faction ? name : `${name} (${factionName(catalogue, its)})`,
    }));
  const unlisted = { id: OWN_LEADER, name: own ? `${own.name} (your own)` : 'Choose a leader' };
  const shown = own ?? leader;
  return (
    <>
      <div>
        <Choice
          label="Faction"
          value={deck.faction}
          options={faction ? factions : [{ id: deck.faction, name: 'Choose one' }, ...factions]}
          onChange={(id) => onChange(withBanner(deck, { faction: id }, catalogue))}
        />
        <p class="hint">
          {faction?.description} {faction && descriptionOf(faction.perk, perks)}
        </p>
      </div>
      <div>
        <Choice
          label="Leader"
          value={leader?.id ?? OWN_LEADER}
          options={leader ? offered : [unlisted, ...offered]}
          onChange={(id) => onChange({ ...deck, leader: id })}
        />
        <p class="hint">{shown && abilityOf(shown, catalogue)}</p>
      </div>
    </>
  );
}
