// A player's kept terms name a ready deck by its id, so the verifier needs every list that an id has
// stood for. When a released deck changes, add its old list here.
interface FormerDeck {
  readonly id: string;
  readonly faction: string;
  readonly leader: string;
  readonly cards: readonly { readonly card: string; readonly count: number }[];
}

function former(id: string, leader: string, counts: Record<string, number>): FormerDeck {
  const cards = Object.entries(counts).map(([card, count]) => ({ card, count }));
  return { id, faction: id, leader, cards };
}

export const FORMER_DECKS = [
  former('veiled-court', 'the-dowager-in-grey', {
    'the-first-blade': 1,
    'lady-nightshade': 1,
    'the-iron-magistrate': 1,
    'doctor-sable': 1,
    'smiling-envoy': 1,
    'master-of-revels': 1,
    'disgraced-duke': 1,
    'court-apothecary': 2,
    'masked-duellist': 2,
    'rooftop-archer': 2,
    'alchemists-cannon': 1,
    'brass-bombard': 1,
    cupbearer: 1,
    'mirror-dancer': 1,
    'night-watchman': 1,
    'lantern-mage': 1,
    'canal-barge': 1,
    'wandering-piper': 1,
    'old-cinderwing': 1,
    'straw-double': 1,
    wildfire: 1,
    'war-horn': 1,
  }),
  former('mirebrood', 'the-mother-below', {
    'the-drowned-knight': 1,
    'heron-witch': 1,
    'elder-toad': 1,
    mudling: 3,
    'fen-hound': 3,
    'brood-queen': 1,
    broodling: 3,
    'sister-reed': 1,
    'sister-rush': 1,
    'sister-sedge': 1,
    'peat-colossus': 1,
    'walking-willow': 1,
    'great-leech': 1,
    'moss-troll': 1,
    'the-grey-pilgrim': 1,
    'pike-of-the-deep': 1,
    'the-masked-guest': 1,
    'ysolde-farwalker': 1,
    wildfire: 1,
    'break-of-day': 1,
    cloudburst: 1,
  }),
];
