// Follows docs/adding-an-effect.md in a copy of the rules, and plays the result.
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { resolve } from 'node:path';
import { Duel, names, unit } from './support/duel.js';

const guide = readFileSync('docs/adding-an-effect.md', 'utf8');
const [source, line] = [...guide.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
const saboteur = unit('Saboteur', 2, ['sabotage']);
let copy;
let game;

beforeAll(async () => {
  // Inside the package, where `#match` resolves, and in a folder that git and the linters ignore.
  mkdirSync('dist', { recursive: true });
  copy = resolve(mkdtempSync('dist/effect-guide-'));
  cpSync('libs/gwent-full/src', copy, {
    recursive: true,
    filter: (path) => !path.endsWith('.test.ts'),
  });
  appendFileSync(`${copy}/effects/moving.ts`, source);
  const registry = `${copy}/effects/registry.ts`;
  const listed = readFileSync(registry, 'utf8').replace('EFFECTS = {\n', `$&${line}`);
  writeFileSync(registry, `import { sabotage } from './moving.js';\n${listed}`);
  ({ gwentFull: game } = await import(`${copy}/index.ts`));
});

afterAll(() => rmSync(copy, { recursive: true }));

it('lets a deck use the effect, and describes it', () => {
  const deck = { ...Object.values(game.decks.ready)[0], cards: [{ ...saboteur, count: 22 }] };
  expect(game.decks.check(deck).loadout.cards).toMatchObject([saboteur]);
  expect(game.catalogue.effects.map(({ id }) => id)).toContain('sabotage');
});

it('moves the cards, each with an event that everyone sees and that names the cause', () => {
  const deck = [unit('First', 1), unit('Second', 1), unit('Third', 1)];
  const duel = new Duel({ hand: [saboteur] }, { deck }, { game }).play(0, 'Saboteur');
  expect(names(duel.view().sides[1].discard)).toEqual(['First', 'Second']);
  expect(duel.last('CardMoved').map(({ cause }) => cause)).toEqual(['sabotage', 'sabotage']);
  const spectator = { seat: null, seesAll: false };
  expect(duel.events.map((event) => game.redact(event, spectator))).toEqual([null, null, null]);
});
