import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder with package.json. `dist` mirrors `src`, so this holds for both. */
export const PACKAGE_ROOT = join(__dirname, '..', '..');

export const { version: VERSION } = JSON.parse(
  readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'),
) as { version: string };
