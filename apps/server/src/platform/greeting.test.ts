import { greetingFor } from './greeting.js';

const interfaces = () => ({
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  wifi: [
    { address: 'fe80::1', family: 'IPv6', internal: false },
    { address: '192.168.1.20', family: 'IPv4', internal: false },
  ],
});

it.each([
  ['127.0.0.1', ''],
  ['0.0.0.0', '\nOn your network: http://192.168.1.20:3000'],
])('gives the addresses at which a server on %s answers', (host, others) => {
  expect(greetingFor('http://127.0.0.1:3000', host, interfaces)).toBe(
    `Gemfall is serving at http://127.0.0.1:3000${others}`,
  );
});
