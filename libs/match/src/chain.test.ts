import { createHash, createHmac } from 'node:crypto';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { canonicalJson, commitmentTo, hashEvent } from './chain.js';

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

it('writes any JSON as the reference implementation of RFC 8785 does', () => {
  const values = fc.oneof(
    fc.jsonValue({ stringUnit: 'binary' }),
    fc.dictionary(
      fc.oneof(fc.nat(99).map(String), fc.constant('__proto__'), fc.string()),
      fc.jsonValue(),
    ),
  );
  fc.assert(
    fc.property(values, (value) => canonicalJson(value) === canonicalize(value)),
    { seed: 8785, numRuns: 1000 },
  );
});
