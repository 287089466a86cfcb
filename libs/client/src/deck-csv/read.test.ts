import { gwentFull } from '#gwent-full';
import { withBanner } from '../deck-catalogue.js';
import { deckFromCsv } from './read.js';
import { deckToCsv } from './write.js';

const read = (csv) => deckFromCsv(csv, ['hero', 'tight-bond', 'scorch', 'scorch-row']).deck;
const unit = { type: 'unit', row: 'melee', strength: 4 };
const HEADER = 'name,type,row,strength,effects,count';
const LINE = 'Zoë,unit,melee,4,hero tight-bond,2';
const CLEAN = `${HEADER}\n${LINE}\n`;

it.each([
  ['clean', CLEAN],
  ['with a mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with CR alone', CLEAN.replaceAll('\n', '\r')],
  ['with tabs', CLEAN.replaceAll(',', '\t')],
  ['with a sep= line', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
  ['with a title and empty rows', `My deck,,,,,\n,,,,,\n${HEADER}\n\n${LINE}\n,,,,,\n`],
  ['with empty columns', `,${HEADER},,\n,${LINE},,\n`],
  ['with spaces after commas', CLEAN.replaceAll(',', ', ')],
  ['with notes', `${HEADER},Notes\n${LINE},"good,\nreally"`],
  ['with remarks', `${HEADER},Remarks\n${LINE},good`],
  ['with a total', `${CLEAN}Total,,,4,,2`],
  ['with wide letters and an exponent', `${HEADER}\nZoë,ｕｎｉｔ,melee,４,hero tight-bond,2E+00`],
  ['with other headings', `Card Name,Kind,Row,Power,Abilities,Copies:\n${LINE}`],
  ['with its own card under Card', CLEAN.replace('name', 'Card')],
  ['with numbered lines', `#,${HEADER}\n1,${LINE}`],
  ['with marks for empty cells', `${HEADER},group,musters,becomes,leader\n${LINE},-,–,N/A,none`],
  ['with a count of 0', `${CLEAN}Ox,unit,siege,9,,0`],
  ['in a fence', `\`\`\`csv\n${CLEAN}\`\`\``],
  ['with its header twice', `${CLEAN}${HEADER}`],
  ['as typed', 'Name;Type;Row;Strength;Effects;Count\nZoë ;Unit;MELEE;4,0;Hero, Tight Bond;2'],
])('reads a file %s', (_, csv) => {
  const cards = [{ name: 'Zoë', ...unit, effects: ['hero', 'tight-bond'], count: 2 }];
  expect(read(csv)).toEqual({ cards });
});

it.each([
  ['', 'Line 1 must name the columns'],
  [`${HEADER},colour\n`, 'the column "colour"'],
  ['Card,Cost,Rarity\n', 'the columns "Cost", "Rarity"'],
  ['Karte;Qty\nWildfire;2', /must name the columns.*the column "Karte"/],
  ['Karte;Preis\nWildfire;2', 'the columns "Karte", "Preis"'],
  ['Card,Qty,Copies\n', 'twice, as "Qty" and "Copies"'],
  ['#,Card\n1,a\n2,b\n3,c\n4,d', 'may number the lines or count copies'],
  [`${HEADER},Name\n`, '"name" twice'],
  [`${CLEAN}"Ox,unit\n`, 'Line 3 has a quote'],
  [`${CLEAN}Ox, the old,unit,melee,4,hero,2\n`, 'Line 3 has a cell under no column'],
  ['card,faction\na,highmark\nb,saltborn', 'Lines 2 and 3 differ in "faction"'],
  [`card\n${'a\n'.repeat(201)}`, 'at most 200'],
])('says why it cannot read file %#', (csv, reason) => {
  expect(() => read(csv)).toThrow(reason);
});

it('takes the faction and the leader from any line, or from all', () => {
  expect(read('card,faction,leader\na,Highmark,\nb,highmark,\n,,Abbot Lucan')).toEqual({
    ...{ faction: 'highmark', leader: 'abbot-lucan' },
    cards: [{ card: 'a' }, { card: 'b' }],
  });
});

it.each([
  '=1+1',
  '+1',
  '-1',
  '@A1',
  '\t=1',
  '007',
  '1/2',
  "'=1",
  "'Tis",
  '–',
  'n/a',
  "'n/a",
  'None',
  ' Ox ',
  'a;=1',
  'a,"b"\r\nc',
])('writes the name %j as text, and reads it back', (name) => {
  const deck = {
    faction: 'highmark',
    leader: { name, ability: 'horn', row: 'siege' },
    cards: [{ card: 'wildfire' }, { name, ...unit, group: name, becomes: { name, ...unit } }],
  };
  const csv = deckToCsv(deck);
  expect(csv).not.toMatch(/(^|,)"?[=+@\t-]|,007|,1\/2/m);
  expect(read(csv)).toEqual(deck);
});

it('writes an empty draft that reads back', () => {
  for (const draft of [{ cards: [] }, { faction: 'highmark', leader: 'abbot-lucan', cards: [] }])
    expect(read(deckToCsv(draft))).toEqual(draft);
});

describe('with the catalogue', () => {
  const { catalogue } = gwentFull.decks;
  const listed = (csv) => deckFromCsv(csv, catalogue).deck;
  const faction = 'veiled-court';
  const leader = 'the-silent-regent';
  const cards = [
    { card: 'alchemists-cannon', count: 1 },
    { card: 'the-first-blade', count: 1 },
    { card: 'wildfire', count: 2 },
  ];
  const NAMES = "1;Alchemist's Cannon\n1;The First Blade\n2;Wildfire";

  it.each([
    `Quantity;Name\n${NAMES}`,
    `#;Card Name\n${NAMES}`,
    `Amount;Card\n${NAMES}\n0;Mudling\n4;Total`,
    NAMES,
    `My deck\n\n// Units\n${NAMES.replaceAll(';', ' ')}\nTotal: 4 cards`,
    'Units (2)\n- 1x ALCHEMIST’S\u00A0 CANNON\n1 × Fírst Blade\nSpecials:\n2x wild fire',
    'Alchemist´s Cannon x1\nThe First Blade (x1)\nWildfire 2',
    'Card,Qty\nalchemists-cannon,1x\nthe_first_blade,x1\nWildfire,2 ×',
    "Name,Power,Faction,Count\nAlchemist's Cannon,9,The Veiled Court,1\nThe First Blade,10,Veiled Court,1\nWildfire,0,Neutral,2\nMudling,2,Mirebrood,0",
    "Card,Type,Row,Strength,Effects,Qty\nAlchemist's Cannon,Unit,Siege,9,-,1\nThe First Blade,Unit,Melee,10,Hero,1\nWildfire,Special,Special,0,Scorch,2",
  ])('reads printed names, and their faction, from %j', (csv) => {
    expect(listed(csv)).toEqual({ faction, cards });
  });

  it.each([
    `Faction: The Veiled Court\nLeader: The Silent Regent\nQty;Card\n${NAMES}`,
    `Leader;silent regent\n${NAMES}`,
    `1;The Silent Regent\n${NAMES}`,
    `Qty;Card;Type\n${NAMES}\n1;The Silent Regent;Leader`,
    `Qty;Card;Faction;Leader\n0;Mudling;The Veiled Court;The Silent Regent\n${NAMES}`,
  ])('finds the leader in %j', (csv) => {
    expect(listed(csv)).toEqual({ faction, leader, cards });
  });

  it('reads bare names, and keeps a misspelt one as it was written, with its line', () => {
    expect(deckFromCsv('Wildfyre\n\n2 Wildfire\nWildfire', catalogue)).toEqual({
      deck: { cards: [{ card: 'Wildfyre' }, { card: 'wildfire', count: 2 }, { card: 'wildfire' }] },
      lines: [1, 3, 4],
    });
  });

  it("gives no strength or row to weather of one's own", () => {
    expect(listed('Card,Type,Row,Strength,Effects\nSnap,Weather,-,0,Biting Frost').cards).toEqual([
      { name: 'Snap', type: 'weather', effects: ['biting-frost'] },
    ]);
  });

  it("keeps a card of one's own apart from the catalogue's namesake", () => {
    const deck = { cards: [{ name: 'Dame Oriel', ...unit, strength: 10 }] };
    expect(listed(deckToCsv(deck))).toEqual(deck);
  });

  it.each(['Name,Power\nDame Oriel,9', 'card,type,strength\ndame-oriel,unit,9'])(
    'says where %j departs from the catalogue',
    (csv) => expect(() => listed(csv)).toThrow(/Line 2 .* Dame Oriel in "strength"/),
  );

  const OWN_LEADER = { name: 'Me', ability: 'peek' };
  it.each([
    ['abbot-lucan', { faction: 'saltborn' }, 'sigrun-stormkeel'],
    ['Abbot Lucan', { faction: 'The Saltborn' }, 'sigrun-stormkeel'],
    ['abbot-lucan', { faction: 'highmark' }, 'abbot-lucan'],
    ['abbot-lucan', { faction: 'saltborn', leader }, leader],
    [OWN_LEADER, { faction: 'saltborn' }, OWN_LEADER],
  ])('puts a deck of %j under %j, led by %j', (present, banner, next) => {
    const deck = withBanner({ faction: 'highmark', leader: present }, banner, catalogue);
    expect(deck).toEqual({ faction: banner.faction, leader: next });
  });
});
