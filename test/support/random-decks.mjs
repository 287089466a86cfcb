// Legal decks of full Gwent that are far stranger than anyone would build.
import { below, pick } from '#match';

const ROWS = ['melee', 'ranged', 'siege'];
const LASTING = ['hero', 'tight-bond', 'morale-boost', 'horn', 'catalyst'];
const ENTERING = ['spy', 'medic', 'muster', 'scorch', 'scorch-row'];
const SPECIALS = ['horn', 'catalyst', 'scorch', 'decoy'];
const WEATHERS = ['biting-frost', 'impenetrable-fog', 'torrential-rain', 'clear-weather'];
const GROUPS = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Oak'];
const ABILITIES = [
  ...['call-weather', 'clear-weather', 'horn', 'scorch-row', 'peek', 'recover', 'plunder', 'trade'],
  ...['regroup', 'reshuffle', 'silence', 'random-medics', 'double-spies', 'weatherproof'],
  'extra-card',
];

/** A deck as a player would write it, for one of these factions. */
export function randomDeck(random, factions) {
  const oneIn = (odds) => below(random, odds) === 0;
  const body = (rows) => ({
    name: pick(random, GROUPS),
    type: 'unit',
    row: pick(random, rows),
    strength: below(random, 11),
    effects: LASTING.filter(() => oneIn(7)),
  });
  const unit = () => {
    const card = body([...ROWS, 'agile']);
    const changes = ['berserker', 'avenger'].filter(() => oneIn(7));
    card.effects.push(...changes, ...(oneIn(2) ? [pick(random, ENTERING)] : []));
    if (changes.length > 0) card.becomes = body(ROWS);
    if (card.effects.includes('muster') && oneIn(2)) card.musters = pick(random, GROUPS);
    return oneIn(4) ? { ...card, group: pick(random, GROUPS) } : card;
  };
  const other = () => {
    const [type, effects] = pick(random, [
      ['special', SPECIALS],
      ['weather', WEATHERS],
    ]);
    const effect = pick(random, effects);
    return { name: effect, type, effects: [effect] };
  };
  const ability = pick(random, ABILITIES);
  const row = ['horn', 'scorch-row'].includes(ability) && { row: pick(random, ROWS) };
  const weather = ability === 'call-weather' && oneIn(2) && { weather: pick(random, WEATHERS) };
  return {
    faction: pick(random, factions).id,
    leader: { name: 'Leader', ability, ...row, ...weather },
    cards: [
      ...Array.from({ length: below(random, 11) }, other),
      ...Array.from({ length: 22 + below(random, 29) }, unit),
    ],
  };
}

/** The same, through the game's own check, which it must pass. */
export function randomLoadout(game, random) {
  const { loadout, problems } = game.decks.check(randomDeck(random, game.catalogue.factions));
  if (!loadout) throw new Error(`A random deck is not legal: ${JSON.stringify(problems)}`);
  return loadout;
}

/** A random legal move that seldom passes, so that boards fill up. */
export function eagerMove(random, moves) {
  const move = pick(random, moves);
  return move.type === 'pass' ? pick(random, moves) : move;
}
