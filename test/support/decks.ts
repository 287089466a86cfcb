// Decks of full Gwent that are legal, but not ranked.

/** 22 plain units of one's own, under a ready deck's faction and leader. */
export function homeMade({ faction, leader }, name = 'Turnip Knight') {
  return { faction, leader, cards: [{ name, type: 'unit', row: 'melee', strength: 3, count: 22 }] };
}

/** 60 different cards, each with every field that a card can have. */
export function largest({ faction, leader }) {
  const lasting = ['hero', 'tight-bond', 'morale-boost', 'horn'];
  const unit = { type: 'unit', row: 'melee', strength: 1 };
  const cards = Array.from({ length: 60 }, (_, n) => ({
    ...{ ...unit, name: `Unit ${n}`, count: 1, group: `Group ${n}`, musters: 'Nobody' },
    effects: [...lasting, 'muster', 'avenger'],
    becomes: { ...unit, name: `Shade ${n}`, effects: lasting },
  }));
  return { faction, leader, cards };
}
