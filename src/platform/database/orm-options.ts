import { callbackify } from 'node:util';
import type { EntitySchema, MigrationObject } from '@mikro-orm/core';
import { Migration, Migrator } from '@mikro-orm/migrations';
import { defineConfig, type Options } from '@mikro-orm/postgresql';
import type { Client } from 'pg';
import type { ConnectionWatch } from './connection-watch';
import type { DatabaseServer } from './database-server';
import { markInUse } from './in-use';
import { migrationNames, migrationSql } from './migration-files';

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

// If this machine vanishes, the database frees its locks within a minute, not after two hours.
const NOTICE_LOST_CLIENT =
  'set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3';

// PostgreSQL compiles a statement that it expects to be costly. For the reports that takes ten times
// as long as running them.
const NO_COMPILING = 'set jit = off';

export function ormOptions(
  server: DatabaseServer,
  entities: EntitySchema[],
  watch: ConnectionWatch,
): Options {
  const prepare = async (connection: Client): Promise<void> => {
    await watch.add(connection);
    if (!server.embedded) {
      await connection.query(`${NOTICE_LOST_CLIENT}; ${NO_COMPILING}`);
      await markInUse(connection);
    } else if (!server.shared) {
      // The session outlives a connection, and still has the statements that the last one prepared.
      await connection.query('deallocate all');
    }
  };
  return defineConfig({
    entities,
    clientUrl: server.url,
    // The ORM's own reading of the address drops options such as sslmode; the driver's keeps them.
    driverOptions: {
      connection: {
        connectionString: server.url,
        connectionTimeoutMillis: 10_000,
        stream: watch.newSocket,
      },
      pool: { validate: watch.isUsable },
      acquireConnectionTimeout: 20_000,
      log: { warn: () => undefined },
    },
    pool: {
      // The embedded database is one connection.
      ...(server.embedded ? { min: 1, max: 1 } : { min: 0, max: 10 }),
      afterCreate: callbackify(prepare),
      // Each failed connection rejects one waiting request, so a short interval fails them all
      // quickly.
      createRetryIntervalMillis: 10,
    },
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
