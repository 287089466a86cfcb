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
  ['as typed', 'Name;Type;Row;Strength;Effects;Count\nZoë ;Unit;MELEE;4,0;Hero, Tight Bond;2'],
])('reads a file %s', (_, csv) => {
  const cards = [{ name: 'Zoë', ...unit, effects: ['hero', 'tight-bond'], count: 2 }];
  expect(read(csv)).toEqual({ cards });
});

it.each([
  ['', 'Line 1 must name the columns'],
  [`${HEADER},colour\n`, 'the column "colour"'],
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
