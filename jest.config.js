import { existsSync, readFileSync } from 'node:fs';

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
  module: { type: 'commonjs' },
};

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The packages that need compiling. Leaving the others as they are saves a minute on a new machine. */
const esModules = Object.keys(readJson('package-lock.json').packages)
  .filter((path) => path && existsSync(path) && readJson(`${path}/package.json`).type === 'module')
  .map((path) => path.split('node_modules/').at(-1));

// Jest's ESM mode needs a newer Node than Gemfall does, so tests and the ES modules that they
// import are compiled to CommonJS. End-to-end tests run the real build, in child processes.
export default {
  roots: ['apps', 'libs', 'test'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.(ts|js|mjs)$': ['@swc/jest', swc] },
  transformIgnorePatterns: [
    `/node_modules/(?!(.*/node_modules/)?(${esModules.join('|')})/).*(?<!\\.mjs)$`,
  ],
  moduleNameMapper: {
    '^(\\.{1,2}/.*)\\.js$': '$1',
    '^canonicalize$': '<rootDir>/node_modules/canonicalize/lib/canonicalize.js',
  },
  testEnvironmentOptions: { customExportConditions: ['gemfall-source', 'node'] },
  globalSetup: './test/support/global-setup.mjs',
  globalTeardown: './test/support/global-teardown.mjs',
  // Reaching a global through Jest's sandbox is slow, and the rules reach these all the time.
  sandboxInjectedGlobals: [
    'Array',
    'JSON',
    'Map',
    'Math',
    'Number',
    'Object',
    'Reflect',
    'Set',
    'String',
    'Symbol',
  ],
  testSequencer: './test/support/sequencer.mjs',
  testTimeout: 90_000,
  maxWorkers: 2,
};
