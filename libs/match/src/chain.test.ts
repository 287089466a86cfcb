import { createHash, createHmac } from 'node:crypto';
import { commitmentTo, hashEvent } from './chain.js';

it('commits to a seed with the SHA-256 of a prefix and the seed', () => {
  expect(commitmentTo('sé')).toBe(createHash('sha256').update('gemfall/commit/sé').digest('hex'));
});

it('hashes the previous hash and the canonical event, keyed with the seed', () => {
  const event = {
    matchId: 'm',
    version: 2,
    step: 1,
    type: 'T',
    at: 't',
    data: { b: [1], a: 'é\n' },
  };
  const json =
    '{"at":"t","data":{"a":"é\\n","b":[1]},"matchId":"m","step":1,"type":"T","version":2}';
  const expected = createHmac('sha256', 'sé').update(`gemfall/chain/ff00${json}`).digest('hex');
  expect(hashEvent('sé', 'ff00', event)).toBe(expected);
});
