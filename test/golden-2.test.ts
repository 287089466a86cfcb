// An export in format 2, with two decks and both entropies. Once released, the file is never edited.
import { readFileSync } from 'node:fs';
import { verify } from '#games';

it('verifies a match that was written in format 2', () => {
  const file = JSON.parse(readFileSync('test/golden-2/gwent-full.json', 'utf8'));
  expect(file.formatVersion).toBe(2);
  expect(verify(file)).toMatchObject({ status: 'holds', result: { reason: 'played' } });
});
