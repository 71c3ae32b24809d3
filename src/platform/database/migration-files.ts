import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../package-root';

const MIGRATIONS = join(PACKAGE_ROOT, 'migrations');

export function migrationNames(): string[] {
  return readdirSync(MIGRATIONS)
    .filter((file) => file.endsWith('.sql'))
    .sort()
    .map((file) => file.replace(/\.sql$/, ''));
}

export function migrationSql(name: string): string {
  return readFileSync(join(MIGRATIONS, `${name}.sql`), 'utf8');
}
