import { startOfRules } from '../apps/web/src/home/pitch.js';

it.each([
  ['only the first paragraph', 'Roll\na die.\n\nScore it.', 'Roll a die.'],
  ['whole sentences', 'Roll a die. Then score what it shows.', 'Roll a die.'],
  ['whole words of a long sentence', 'Roll a die and then score it.', 'Roll a die and then…'],
  ['the start of a long word', 'x'.repeat(30), `${'x'.repeat(20)}…`],
  ['nothing for no rules', ' \n', ''],
])('introduces a game with %s', (_, rules, expected) => {
  expect(startOfRules(rules, 20)).toBe(expected);
});
