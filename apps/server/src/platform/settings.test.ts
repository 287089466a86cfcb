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
