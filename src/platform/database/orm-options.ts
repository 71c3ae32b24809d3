import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callbackify } from 'node:util';
import type { EntitySchema, MigrationObject } from '@mikro-orm/core';
import { Migration, Migrator } from '@mikro-orm/migrations';
import { defineConfig, type Options } from '@mikro-orm/postgresql';
import { PACKAGE_ROOT } from '../package-root';
import type { DatabaseServer } from './database-server';
import { markInUse } from './in-use';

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

function migrationFiles(): MigrationObject[] {
  return migrationNames().map((name) => ({
    name,
    class: class extends Migration {
      override up(): void {
        this.addSql(migrationSql(name));
      }
    },
  }));
}

export function ormOptions(server: DatabaseServer, entities: EntitySchema[]): Options {
  return defineConfig({
    entities,
    clientUrl: server.url,
    // The ORM's own reading of the address drops options such as sslmode; the driver's keeps them.
    driverOptions: {
      connection: { connectionString: server.url, connectionTimeoutMillis: 10_000 },
      acquireConnectionTimeout: 20_000,
      log: { warn: () => undefined },
    },
    // The embedded database is one connection.
    pool: server.embedded
      ? { min: 1, max: 1 }
      : { min: 0, max: 10, afterCreate: callbackify(markInUse) },
    connect: false,
    ensureDatabase: false,
    extensions: [Migrator],
    migrations: {
      migrationsList: migrationFiles(),
      tableName: 'migrations',
      disableForeignKeys: false,
      snapshot: false,
      silent: true,
    },
  });
}
