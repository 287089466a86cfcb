import { readSettings } from './settings.js';

it('has a default for everything, and takes an empty value as none', () => {
  expect(readSettings({ PORT: '' })).toMatchObject({
    HOST: '127.0.0.1',
    PORT: 3000,
    GEMFALL_TITLE: 'Gemfall',
    GEMFALL_SIGNUP: 'open',
  });
});

it.each([
  ['PORT', '80a'],
  ['PORT', '65536'],
  ['DATABASE_URL', 'mysql://user:secret@host'],
  ['GEMFALL_OPERATOR_TOKEN', 'too-short-a-secret'],
  ['GEMFALL_WEBHOOK_ALLOW', '10.0.0.0/8,lan'],
  ['GEMFALL_WEBHOOK_RETRY_SECONDS', '5m'],
  ['GEMFALL_SIGNUP', 'closed'],
  ['GEMFALL_TITLE', 'x'.repeat(61)],
  ['GEMFALL_TITLE', '   '],
  ['GEMFALL_BUILT_IN', 'none,gwent'],
  ['GEMFALL_BUILT_IN', ' , '],
  ['GEMFALL_TITLE', 'Two\nlines'],
])('names %s when it is %s, and does not repeat the value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*${value})`));
});

describe('a sign-in provider', () => {
  const withIssuer = (issuer) => ({ GEMFALL_OIDC_ISSUER: issuer, GEMFALL_OIDC_CLIENT_ID: 'site' });

  it.each(['https://id.test/realm', 'http://localhost:1/', 'http://127.0.0.1/', 'http://[::1]/'])(
    'may be at %s',
    (issuer) => expect(readSettings(withIssuer(issuer)).GEMFALL_OIDC_ISSUER).toBe(issuer),
  );

  it.each([
    'id.test',
    'http://id.test',
    'http://127.0.0.1.id.test',
    'https://me:secret@id.test',
    'https://id.test?realm=a',
    'https://id.test/.well-known/openid-configuration',
  ])('may not be at %s', (issuer) => {
    expect(() => readSettings(withIssuer(issuer))).toThrow(/^GEMFALL_OIDC_ISSUER must /);
  });

  const BOTH = 'GEMFALL_OIDC_ISSUER and GEMFALL_OIDC_CLIENT_ID';
  it.each([
    ['GEMFALL_OIDC_ISSUER', 'https://id.test', 'GEMFALL_OIDC_CLIENT_ID'],
    ['GEMFALL_OIDC_CLIENT_ID', 'site', 'GEMFALL_OIDC_ISSUER'],
    ['GEMFALL_OIDC_CLIENT_SECRET', 'hush', BOTH],
    ['GEMFALL_SIGNUP', 'oidc', BOTH],
  ])('is half set up by %s alone', (name, value, missing) => {
    expect(() => readSettings({ [name]: value })).toThrow(
      `${missing} must be set, since ${name} is`,
    );
  });
});
