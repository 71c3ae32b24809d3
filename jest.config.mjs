const swc = [
  '@swc/jest',
  {
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript', decorators: true },
      transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    },
    module: { type: 'commonjs' },
  },
];

// Node loads these ES modules through require(); Jest has to transform them.
const esmOnly = [
  'file-type',
  'strtok3',
  'token-types',
  'uint8array-extras',
  '@tokenizer',
  '@borewit',
  'content-disposition',
  'lru-cache',
  'linebreak',
  'png-js',
  '@noble',
  'fontkit',
  'brotli',
  'dfa',
  'restructure',
  'unicode-properties',
  'unicode-trie',
  'async-function',
  'async-generator-function',
  'generator-function',
];

const common = {
  transform: { '\\.(ts|m?js)$': swc },
  transformIgnorePatterns: [`/node_modules/(?!(${esmOnly.join('|')})/)`],
  testEnvironmentOptions: { customExportConditions: ['node', 'module-sync'] },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
};

export default {
  maxWorkers: 2,
  testTimeout: 60_000,
  workerIdleMemoryLimit: '1GB',
  // The job queue keeps a timer for a second after it has stopped.
  workerGracefulExitTimeout: 3000,
  projects: [
    {
      ...common,
      displayName: 'unit',
      testMatch: ['<rootDir>/src/**/*.test.ts', '<rootDir>/web/src/**/*.test.ts'],
      moduleNameMapper: { '^@shared/(.*)': '<rootDir>/src/shared/$1' },
    },
    {
      ...common,
      displayName: 'api',
      testMatch: ['<rootDir>/test/api/**/*.test.ts'],
      globalSetup: '<rootDir>/test/support/choose-database.mjs',
      globalTeardown: '<rootDir>/test/support/release-database.mjs',
    },
  ],
};
