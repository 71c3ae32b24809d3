import type { EntitySchema } from '@mikro-orm/core';
import { MikroOrmModule } from '@mikro-orm/nestjs';
import { MikroORM } from '@mikro-orm/postgresql';
import { type DynamicModule, Module } from '@nestjs/common';
import { ScheduleModule } from '@nestjs/schedule';
import { TerminusModule } from '@nestjs/terminus';
import { Attempts } from '../kernel/attempts';
import { Clock } from '../kernel/clock';
import { FileStorage } from '../kernel/file-storage';
import { Jobs } from '../kernel/jobs';
import { Signer } from '../kernel/signer';
import { Transactions } from '../kernel/transactions';
import { Writes } from '../kernel/writes';
import { filesAreHeld } from './backup/file-hold';
import { HeldStorage } from './backup/held-storage';
import { Config } from './config/config';
import { ConnectionWatch } from './database/connection-watch';
import { Database } from './database/database';
import type { DatabaseServer } from './database/database-server';
import { migrate, whileOthersWait } from './database/migrate';
import { ormOptions } from './database/orm-options';
import { SqlAttempts } from './database/sql-attempts';
import { DiskSpace } from './files/disk-space';
import { LooseFiles } from './files/loose-files';
import { openStorage } from './files/open-storage';
import { FileReceiver } from './files/receive-file';
import { SignedFilesController } from './files/signed-files.controller';
import { AnswerCache } from './http/answer-cache';
import { ArrivalController } from './http/arrival.controller';
import { AttemptsQueue } from './http/attempts-queue';
import { ApiDescription } from './http/openapi';
import { ResponseTimes } from './http/response-times';
import { StatusController } from './http/status.controller';
import { AttemptsGuard, throttlingModule } from './http/throttling';
import { JobQueue } from './jobs/job-queue';
import { JwtSigner } from './jwt-signer';
import { LocalTools } from './local-tools/local-tools';
import { Terminal } from './logging/terminal';
import { SqlWrites } from './writes/sql-writes';

/** What the application is given from outside. */
export interface Runtime {
  config: Config;
  database: DatabaseServer;
  clock: Clock;
  terminal: Terminal;
}

/** Provides the kernel's ports to every module. */
@Module({})
export class PlatformModule {
  static register(runtime: Runtime, entities: EntitySchema[]): DynamicModule {
    const { config, database, clock, terminal } = runtime;
    const watch = new ConnectionWatch(database);
    const providers = [
      { provide: ConnectionWatch, useValue: watch },
      { provide: Config, useValue: config },
      { provide: Clock, useValue: clock },
      { provide: Terminal, useValue: terminal },
      {
        provide: Database,
        inject: [MikroORM],
        useFactory: async (orm: MikroORM) => {
          await whileOthersWait(database, () => migrate(orm));
          // All clients of the embedded database share one session, in which the names of prepared
          // statements would clash. Only the process that started it prepares any.
          return new Database(orm, !database.shared);
        },
      },
      {
        provide: JobQueue,
        inject: [Database],
        useFactory: async (db: Database) => {
          const queue = new JobQueue(db, clock);
          await whileOthersWait(database, () => queue.open());
          return queue;
        },
      },
      {
        provide: JwtSigner,
        inject: [Database],
        useFactory: (db: Database) => JwtSigner.create(config, db, clock),
      },
      { provide: Transactions, useExisting: Database },
      { provide: Jobs, useExisting: JobQueue },
      { provide: Signer, useExisting: JwtSigner },
      {
        provide: FileStorage,
        inject: [Signer, Jobs, Database],
        useFactory: (signer: Signer, jobs: Jobs, db: Database) =>
          new HeldStorage(openStorage(config, signer), jobs, () =>
            filesAreHeld(db, database.embedded),
          ),
      },
      { provide: Writes, useExisting: SqlWrites },
      SqlWrites,
      { provide: Attempts, useClass: SqlAttempts },
      AttemptsGuard,
      AttemptsQueue,
      AnswerCache,
      ResponseTimes,
      DiskSpace,
      FileReceiver,
      LooseFiles,
      LocalTools,
      ApiDescription,
    ];
    return {
      module: PlatformModule,
      global: true,
      imports: [
        MikroOrmModule.forRoot({
          ...ormOptions(database, entities, watch),
          registerRequestContext: false,
        }),
        ScheduleModule.forRoot(),
        TerminusModule.forRoot({ logger: false }),
        throttlingModule(),
      ],
      controllers: [StatusController, ArrivalController, SignedFilesController],
      providers,
      exports: providers,
    };
  }
}
