import fc from 'fast-check';
import * as native from './native.js';
import * as portable from './portable.js';

describe.each([
  ['in Node', native],
  ['in a browser', portable],
])('hashing %s', (_, { sha256Hex, hmacHex }) => {
  it('gives the digest of FIPS 180 for "abc"', () => {
    expect(sha256Hex('abc')).toBe(
      'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
    );
  });

  it('gives the second HMAC of RFC 4231', () => {
    expect(hmacHex('Jefe', 'what do ya want for nothing?')).toBe(
      '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843',
    );
  });
});

it('hashes alike in both, with keys longer than a block, NULs and lone surrogates', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom('\0', '\ud800', '\udfff', '\ufeff'),
  );
  const text = fc.string({ unit, maxLength: 200, size: 'max' });
  const all = ({ sha256Hex, hmacHex }, key, message) => [sha256Hex(message), hmacHex(key, message)];
  expect(Object.keys(portable)).toEqual(Object.keys(native));
  fc.assert(
    fc.property(text, text, (key, message) => {
      expect(all(portable, key, message)).toEqual(all(native, key, message));
    }),
    { examples: [['', '']] },
  );
});
