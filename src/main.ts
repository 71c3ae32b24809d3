#!/usr/bin/env node
import { program } from './cli/program';
import { AppError } from './kernel/errors';
import { StartupError } from './platform/startup-error';

program()
  .parseAsync()
  .catch((error: unknown) => {
    console.error(
      error instanceof StartupError || error instanceof AppError ? error.message : error,
    );
    // A start that failed half-way may have left a pool or a timer open.
    process.exit(1);
  });
