import { namesFor } from './game-names.js';

it.each([
  ['gem-auction', 'gem-auction', 'Gem auction'],
  ['high_tide', 'high-tide', 'High tide'],
  ['My Game', 'my-game', 'My Game'],
  ['Tic-Tac-Toe', 'tic-tac-toe', 'Tic-Tac-Toe'],
  ['2048', '2048', '2048'],
  ["Zoë's Café".normalize('NFD'), 'zoes-cafe', "Zoë's Café"],
  ['Straße & Smørrebrød', 'strasse-smorrebrod', 'Straße & Smørrebrød'],
  ['囲碁', 'my-game', '囲碁'],
  ['gwent', 'my-gwent', 'Gwent'],
  ['Gwent Full', 'my-gwent-full', 'Gwent Full'],
  [' Two\nlines\u001b ', 'two-lines', 'Two lines'],
  ['---', 'my-game', 'My game'],
  ['', 'my-game', 'My game'],
  ['X'.repeat(200), 'x'.repeat(60), 'X'.repeat(60)],
  ['ß'.repeat(200), 's'.repeat(64), `SS${'ß'.repeat(58)}`],
])('names the game in the folder %j', (folder, id, name) => {
  expect(namesFor(folder)).toEqual({ id, name });
});
