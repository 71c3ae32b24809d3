import base from '../../jest.config.mjs';

const { transform, transformIgnorePatterns, testEnvironmentOptions, modulePathIgnorePatterns } =
  base.projects[0];

export default {
  transform,
  transformIgnorePatterns,
  testEnvironmentOptions,
  modulePathIgnorePatterns,
  rootDir: '../..',
  testMatch: ['<rootDir>/test/faults/*.faults.ts'],
  globalSetup: '<rootDir>/test/faults/support/programs.mjs',
  // The two sites mostly wait, so they run side by side.
  maxWorkers: 2,
  testTimeout: 120_000,
  verbose: true,
  forceExit: true,
};
