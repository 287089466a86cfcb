import { matchJson } from './match-json.js';

it("gives each match's own options, however often it is asked", () => {
  const options = { decks: [[{ name: '"}\\ 長' }]] };
  for (const match of [
    { version: 1, options, state: null },
    { version: 2, options, state: { round: 1 } },
    { version: 2, options: { rounds: 3 }, state: {} },
  ]) {
    expect(JSON.parse(matchJson(match))).toEqual(match);
  }
});
