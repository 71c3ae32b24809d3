/** Something the owner can mend. The command line prints its message without a stack trace. */
export class StartupError extends Error {}
