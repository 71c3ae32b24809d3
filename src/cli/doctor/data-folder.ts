import { existsSync, statSync } from 'node:fs';
import type { Config } from '../../platform/config/config';

/** Root passes every test of access, and what it writes there the site could not change. */
export function isAnotherUsersFolder({ dataDir }: Config): boolean {
  return process.getuid?.() === 0 && existsSync(dataDir) && statSync(dataDir).uid !== 0;
}
