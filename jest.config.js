const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
  module: { type: 'commonjs' },
};

// Jest's ESM mode needs a newer Node than Gemfall does, so tests and the ES modules that they
// import are compiled to CommonJS. End-to-end tests run the real build, in child processes.
export default {
  roots: ['apps', 'libs', 'test'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.(ts|js|mjs)$': ['@swc/jest', swc] },
  transformIgnorePatterns: [],
  moduleNameMapper: {
    '^(\\.{1,2}/.*)\\.js$': '$1',
    '^canonicalize$': '<rootDir>/node_modules/canonicalize/lib/canonicalize.js',
  },
  testEnvironmentOptions: { customExportConditions: ['gemfall-source', 'node'] },
  globalSetup: './test/support/global-setup.mjs',
  globalTeardown: './test/support/global-teardown.mjs',
  testTimeout: 90_000,
  maxWorkers: 2,
};
