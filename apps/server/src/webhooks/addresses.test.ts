// Pure functions: nothing here opens a connection.
import { faultInUrl, mayReach } from './addresses.js';

it.each([
  ...[
    '0.0.0.0',
    '0.1.2.3',
    '10.0.0.1',
    '100.64.0.1',
    '127.0.0.1',
    '169.254.1.1',
    '172.16.0.1',
    '172.31.255.255',
  ],
  ...[
    '192.0.0.1',
    '192.0.2.1',
    '192.168.0.1',
    '198.18.0.1',
    '224.0.0.1',
    '240.0.0.1',
    '255.255.255.255',
  ],
  ...[
    '::',
    '::1',
    '::ffff:10.0.0.1',
    '::7f00:1',
    '64:ff9b::a00:1',
    '2002:a00:1::',
    '2001::1',
    '2001:db8::1',
  ],
  ...['fc00::1', 'fe80::1%eth0', 'fec0::1', 'ff02::1'],
])('does not take %s for public', (address) => {
  expect(mayReach(address, [])).toBe(false);
});

it.each(['11.0.0.1', '172.32.0.1', '100.128.0.1', '::ffff:11.0.0.1', '2a00::1'])(
  'takes %s for public',
  (address) => {
    expect(mayReach(address, [])).toBe(true);
  },
);

it('allows just the ranges that are listed', () => {
  const addresses = ['10.1.2.3', '::ffff:10.1.2.3', 'fd00::1', '10.2.0.1', '::1'];
  expect(addresses.map((address) => mayReach(address, ['10.1.0.0/16', 'fd00::/8']))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

it.each([
  'http://2130706433',
  'http://0x7f.1',
  'http://0177.0.0.1',
  'http://[::ffff:7f00:1]',
  'http://a@127.0.0.1.',
])('sees the address in %s', (url) =>
  expect(faultInUrl(url, [])).toContain('GEMFALL_WEBHOOK_ALLOW'),
);

it('refuses credentials that could not be sent', () => {
  expect(faultInUrl('http://bot:100%@host.invalid', [])).toContain('%25');
});

it.each(['ftp://host.invalid', 'file:///hook', 'host.invalid'])('refuses %s', (url) => {
  expect(faultInUrl(url, [])).toBe('must be an http or https URL');
});
