const swc = [
  '@swc/jest',
  {
    // The build's settings would leave `import()` to Node, which can't load the source.
    swcrc: false,
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript', decorators: true },
      transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
      baseUrl: import.meta.dirname,
      paths: { '@shared/*': ['src/shared/*'], '@/*': ['web/src/*'], '@test/*': ['test/*'] },
    },
    module: { type: 'commonjs' },
  },
];

/** For tests that run in Node. Each worker loads a module once, for all its test files. */
export const inNode = {
  transform: { '\\.tsx?$': swc },
  runtime: '<rootDir>/test/support/jest/runtime.mjs',
  testEnvironment: '<rootDir>/test/support/jest/environment.mjs',
  modulePathIgnorePatterns: ['<rootDir>/dist'],
};

export default {
  // Tests often wait for a timer or another process, so two workers would not keep two cores busy.
  maxWorkers: 3,
  testTimeout: 60_000,
  testSequencer: '<rootDir>/test/support/jest/sequencer.mjs',
  // A worker past this is replaced, and the new one has to load and warm up the application again.
  workerIdleMemoryLimit: '1500MB',
  // The job queue keeps a timer for a second after it has stopped.
  workerGracefulExitTimeout: 3000,
  projects: [
    {
      ...inNode,
      displayName: 'unit',
      testMatch: ['<rootDir>/src/**/*.test.ts', '<rootDir>/web/src/**/*.test.ts'],
    },
    {
      ...inNode,
      displayName: 'api',
      testMatch: ['<rootDir>/test/api/**/*.test.ts'],
      globalSetup: '<rootDir>/test/support/choose-database.mjs',
      globalTeardown: '<rootDir>/test/support/release-database.mjs',
    },
    {
      ...inNode,
      displayName: 'component',
      testMatch: ['<rootDir>/web/src/**/*.test.tsx'],
      globalSetup: '<rootDir>/test/support/choose-database.mjs',
      globalTeardown: '<rootDir>/test/support/release-database.mjs',
    },
  ],
};
