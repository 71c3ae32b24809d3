/** For a site or command that a test starts. It is short-lived, so memory matters less than CPU time. */
export const V8_FLAGS = [
  '--initial-old-space-size=256',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--single-threaded-gc',
  '--no-turbo-inlining',
  '--no-flush-bytecode',
];
