#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { runCommand } from './cli/program';

// By default V8 lets the heap grow to four times the live data, which heavy load or a long import
// then fills.
setFlagsFromString('--heap-growing-percent=8');

void runCommand(process.argv.slice(2), process);
