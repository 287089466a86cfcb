import { readFileSync } from 'node:fs';
import { BUILT_IN } from '#games';
import { commitmentTo, hashEvent } from './chain.js';
import { lifeCycleEventSchema } from './events.js';
import { below, chanceFrom, randomUuid, shuffled } from './random.js';
import { chanceKeyOf, chanceOf } from './setup.js';

const page = readFileSync('docs/log-format.md', 'utf8');
const vector = (name) => new RegExp(`^${name} {2,}(.*)$`, 'm').exec(page)[1];

it('agrees with the published test vector', () => {
  const chance = chanceFrom('example');
  const [coin, ids] = [chance('coin'), chance('cards/0')];
  expect(commitmentTo('example')).toBe(vector('commitment'));
  expect([coin.word(), coin.word(), coin.word()].join(' ')).toBe(vector('words of coin'));
  expect(String(below(chance('coin'), 2))).toBe(vector('starter'));
  expect([randomUuid(ids), randomUuid(ids)].join(' ')).toBe(vector('ids of cards/0'));
  expect(shuffled(chance('shuffle/1/0'), [...Array(25).keys()]).join(' ')).toBe(
    vector('shuffle/1/0'),
  );
  expect(hashEvent('example', '', JSON.parse(vector('a first event')))).toBe(vector('its hash'));
});

it('agrees with the published test vector for entropy', () => {
  const sources = { seed: 'example', seats: [{}, {}], entropy: JSON.parse(vector('entropy'))[0] };
  const coin = chanceOf(sources)('coin');
  expect(chanceKeyOf(sources)).toBe(vector('its key'));
  expect([coin.word(), coin.word(), coin.word()].join(' ')).toBe(vector('its coin words'));
});

it('has every event and field in the reference', () => {
  const events = [lifeCycleEventSchema, ...BUILT_IN.map(({ schemas }) => schemas.event)].flatMap(
    ({ options }) => options,
  );
  const names = events.flatMap(({ shape }) => [shape.type.value, ...Object.keys(shape.data.shape)]);
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
