// Full Gwent in a terminal of 80 columns and 24 rows.
import { unit } from './support/gwent.js';
import { emptyDatabase, gemfall, hosted, scratchFile, signUp } from './support/index.js';
import { itInTerminal, terminal } from './support/terminal.js';

let server, catalogue, me, foe;
beforeAll(async () => {
  server = await hosted(await emptyDatabase());
  [me, foe] = [await signUp(server, 'Ana'), await signUp(server, '長'.repeat(40))];
  catalogue = (await me.ok('GET', '/v1/games')).items.find(({ id }) => id === 'gwent-full');
});

const settings = () => ({ GEMFALL_SERVER: server.url, GEMFALL_TOKEN: me.token });
const open = (...args) => terminal(args, settings(), { rows: 24 });
const piped = (input, ...args) => gemfall(['play', ...args], { env: settings(), input });
const special = (name, effect) => ({ name, type: 'special', effects: [effect] });
const deckOf = (perk, ability, ...cards) => ({
  faction: catalogue.factions.find((faction) => faction.perk === perk).id,
  leader: { name: 'Ida', ability },
  cards: [...cards, { ...unit('Filler', 'siege', 1), count: 22 }],
});

/** Joins a match of the foe's with a deck from a file. Cards are drawn in the order listed. */
async function join(deck, foeDeck, options = {}) {
  const match = await foe.create({
    game: 'gwent-full',
    opponent: { type: 'open' },
    deck: foeDeck,
    options: { shuffle: false, anyDeck: true, ...options },
  });
  const file = scratchFile('deck.json', JSON.stringify(deck));
  const tty = open('play', '--join', match.id, '--yes', '--deck', file);
  await tty.shows(/>$/);
  return { match, tty };
}

async function answer(tty, line, pattern) {
  tty.type(line);
  await tty.sees(pattern);
}

async function foePlays(match, type) {
  const { legalMoves } = await foe.read(match, '?wait=10');
  await foe.move(
    match,
    legalMoves.find((move) => move.type === type),
  );
}

itInTerminal('asks each kind of question, and shows what is looked up', async () => {
  const deck = deckOf(
    'initiative',
    'peek',
    unit('Fox', 'agile', 5),
    unit('Ox', 'melee', 3),
    special('Bugle', 'horn'),
    special('Dummy', 'decoy'),
    special('Blaze', 'scorch'),
    unit('Nurse', 'siege', 2, 'medic'),
  );
  const { match, tty } = await join(deck, deckOf('wins-ties', 'extra-card'));
  await tty.sees(/first or second \(or help\)>$/);
  await answer(tty, 'first', /swap 2 cards[^]*or keep.*>$/);
  await answer(tty, '10', /You swap Filler for Filler[^]*swap 1 card,[^]*>$/);
  await foePlays(match, 'keep');
  await answer(tty, 'keep', /Round 1[^]*\(1-10\), leader or pass.*>$/);
  await answer(tty, '4', /A decoy needs a unit/);
  await answer(tty, 'card 6', /Nurse \(siege 2, Medic\)\n {2}Medic: \w/);
  await answer(tty, '1', /Which row for Fox\?\n 1 melee row +2 ranged row/);
  await answer(tty, '2', /ranged +5 │ Fox 5[^]*quit\)>$/);
  await foePlays(match, 'pass');
  await tty.sees(/PASSED[^]*\(1-9\)/);
  await answer(tty, 'ox', /melee +3 │ Ox 3[^]*\(1-8\)/);
  await answer(tty, '1 ranged', /ranged +10 │ <Horn> Fox 10[^]*\(1-7\)/);
  await answer(tty, 'dummy', /Which unit does Dummy take back\?\n 1 Ox .* 2 Fox/);
  await answer(tty, 'back', /\(1-7\).*>$/);
  await answer(tty, 'blaze', /» Scorch destroys Fox[^]*\(1-6\)/);
  await answer(tty, 'discard', /Discard pile of Ana:[^]*1× Fox/);
  await answer(tty, 'nurse', /Medic: choose a unit from your discard pile to play\.\n 1 Fox/);
  await answer(tty, '1 melee', /» Medic revives Fox[^]*Ox 3, Fox 5[^]*\(1-5\)/);
  await answer(tty, '1 1', /Fox 5[^]*Ox +melee 3[^]*\(1-5\)/);
  await answer(tty, 'leader', /» You see 3 cards[^]*3 known[^]*leader \(used\)[^]*\) or pass.*>$/);
  await answer(tty, 'known', /Known in the hand of .*\n 3× Filler/);
  await answer(tty, 'help', /total[^]*total[^]*Each turn[^]*decks\./);
  await answer(tty, 'resign', /--rematch[^]*by resignation\.\nexit 0/);

  const replay = open('replay', match.id, '--step', '12');
  await replay.sees(/^Step 12 of[^]*total[^]*total[^]*q: quit$/);
  const { stdout } = await piped('quit\n', '--rematch', match.id);
  const { offer } = await foe.ok('GET', `/v1/matches/${match.id}/rematch`);
  expect(stdout).toContain(offer.matchId);
});

itInTerminal('keeps a hand of 20, crowded rows and the latest news in sight', async () => {
  const long = '長'.repeat(100);
  const { match, tty } = await join(
    deckOf('spoils', 'peek', { ...unit(long, 'melee', 99, 'spy', 'morale-boost'), count: 10 }),
    deckOf('wins-ties', 'peek', { ...unit(long, 'ranged', 9, 'muster', 'tight-bond'), count: 9 }),
    { starter: 0, redraws: 0 },
  );
  await foePlays(match, 'play');
  for (let held = 10; held < 20; held++) {
    await tty.sees(new RegExp(`\\(1-${held}\\).*>$`));
    tty.type('1');
    if (held === 10) await foePlays(match, 'pass');
  }
  await tty.sees(/\(1-20\).*>$/);
  const screen = tty.screen();
  expect(screen).toMatch(/» You draw 2 cards by Spy/);
  expect(screen.match(/: total \d+ · gems \d/g)).toHaveLength(2);
  expect(screen.match(/^ {2}(melee|ranged|siege) +\d+ │/gm)).toHaveLength(6);
  for (let card = 1; card <= 20; card++)
    expect(screen).toMatch(new RegExp(` ?\\b${card} Filler +siege 1`));
});

it("plays ready and saved decks from a pipe, and names a deck's faults", async () => {
  const [ready, other] = catalogue.decks;
  await me.ok('POST', '/v1/decks', { name: 'My own', deck: deckOf('spoils', 'peek') });
  const decks = ['--deck', 'My own', '--opponent-deck', other.id];
  const played = await piped('pass\n'.repeat(6), 'gwent-full', ...decks);
  expect(played.stdout).toMatch(/Ida \[Peek\][^]*(the match|a draw)/);
  expect(played.stdout).toContain(catalogue.leaders.find(({ id }) => id === other.leader).name);

  const unknown = await piped('', 'gwent-full', '--deck', 'nonesuch');
  expect(unknown.stderr).toMatch(new RegExp(`nonesuch is not[^]*${ready.id}[^]*My own`));
  const file = scratchFile(
    'bad.json',
    JSON.stringify(deckOf('spoils', 'peek', unit('Ox', 'sky', 1))),
  );
  const faulty = await piped('', 'gwent-full', '--deck', file);
  expect(faulty.stderr).toMatch(/bad\.json: card 1 \(Ox\): "row" must be/);
});
