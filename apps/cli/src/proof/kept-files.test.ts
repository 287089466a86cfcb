import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KeptFiles } from './kept-files.js';

const id = randomUUID();
const kept = { seat: 0, seedCommitment: 'c', entropy: 'e', version: 1, hash: 'h' } as const;

let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'kept-'))));
afterEach(() => rmSync(folder, { recursive: true }));
const files = (): string[] => readdirSync(folder).map((name) => join(folder, name));

it('keeps the two seats of a match apart, for their owner alone', () => {
  new KeptFiles(folder, 'ann').set(id, kept);
  new KeptFiles(folder, 'bob').set(id, { ...kept, seat: 1 });
  const seats = ['ann', 'bob', 'cat'].map((token) => new KeptFiles(folder, token).get(id)?.seat);
  expect(seats).toEqual([0, 1, undefined]);
  expect(files().map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
});

it.each(['', '{"seat":', 'null', '{"hash":7}'])('takes the damaged file %j for none', (text) => {
  const store = new KeptFiles(folder, 'ann');
  store.set(id, kept);
  for (const file of files()) writeFileSync(file, text);
  expect(store.get(id)).toBeUndefined();
});

it('makes no path of an id that is no UUID', () => {
  const store = new KeptFiles(join(folder, 'kept'), 'ann');
  expect(() => store.set('../outside', kept)).toThrow('UUID');
  expect(files()).toEqual([]);
});

it('stays within 2,000 files by dropping the oldest', () => {
  const store = new KeptFiles(folder, 'ann');
  new KeptFiles(folder, 'ann').set(id, kept);
  for (let old = 0; old < 1999; old++) {
    writeFileSync(join(folder, `${old}.json`), '');
    utimesSync(join(folder, `${old}.json`), old, old);
  }
  for (let added = 0; added < 150; added++) store.set(randomUUID(), kept);
  expect(files().length).toBeLessThanOrEqual(2000);
  expect(store.get(id)).toEqual(kept);
});
