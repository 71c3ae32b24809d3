import { AsyncLocalStorage } from 'node:async_hooks';
import type { EntityManager, Knex, MikroORM } from '@mikro-orm/postgresql';
import { type ClientBase, type QueryConfig, types } from 'pg';
import { Transactions } from '../../kernel/transactions';

interface OpenTransaction {
  em: EntityManager;
  afterCommit: (() => void)[];
}

interface ConnectionSource {
  acquireConnection: () => Promise<ClientBase>;
  releaseConnection: (connection: ClientBase) => Promise<void>;
}

// One for the process: Node never forgets such a store, and each adds to the cost of every promise.
const current = new AsyncLocalStorage<OpenTransaction>();

export type Pool = NonNullable<Knex.Client['pool']>;

/** The one way to the database: entities through `em`, plain SQL through `query`. */
export class Database extends Transactions {
  private writeCount = 0;

  constructor(
    private readonly orm: MikroORM,
    readonly mayPrepare: boolean,
  ) {
    super();
  }

  /** Goes up with each transaction, and each statement other than a SELECT, that this instance ends. */
  get writes(): number {
    return this.writeCount;
  }

  get pool(): Pool {
    const { pool } = this.orm.em.getConnection().getKnex().client as Knex.Client;
    if (!pool) throw new Error('The database is not connected');
    return pool;
  }

  get isInTransaction(): boolean {
    return current.getStore() !== undefined;
  }

  /** The open transaction's entity manager. Outside one, a fresh one that has nothing cached. */
  get em(): EntityManager {
    return current.getStore()?.em ?? this.orm.em.fork({ disableContextResolution: true });
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    if (current.getStore()) return work();
    const afterCommit: (() => void)[] = [];
    const result = await this.em.transactional((em) => current.run({ em, afterCommit }, work));
    this.writeCount += 1;
    for (const callback of afterCommit) callback();
    return result;
  }

  runExclusive<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.run(async () => {
      await this.query('select pg_advisory_xact_lock(hashtextextended($1, 0))', [name]);
      return work();
    });
  }

  /** Calls back once the open transaction has committed, or at once if there is none. */
  afterCommit(callback: () => void): void {
    const transaction = current.getStore();
    if (transaction) transaction.afterCommit.push(callback);
    else callback();
  }

  /** Runs a statement with `$1` parameters, in the open transaction if there is one. */
  query<Row extends object>(text: string, values: unknown[] = []): Promise<Row[]> {
    return this.execute({ text, values });
  }

  /** For a fixed statement that runs so often that planning it each time would show. */
  queryPrepared<Row extends object>(name: string, text: string, values: unknown[]): Promise<Row[]> {
    return this.execute({ text, values, name: this.mayPrepare ? name : undefined });
  }

  /** For a statement that always gives exactly one row, such as an aggregate. */
  async queryOne<Row extends object>(text: string, values: unknown[] = []): Promise<Row> {
    const [row] = await this.query<Row>(text, values);
    if (!row) throw new Error('The statement gave no row');
    return row;
  }

  async sizeInBytes(): Promise<number> {
    const { bytes } = await this.queryOne<{ bytes: number }>(
      'select pg_database_size(current_database())::float8 as bytes',
    );
    return bytes;
  }

  async withConnection<T>(work: (connection: ClientBase) => Promise<T>): Promise<T> {
    const knex =
      current.getStore()?.em.getTransactionContext<Knex>() ?? this.orm.em.getConnection().getKnex();
    const source = knex.client as ConnectionSource;
    const connection = await source.acquireConnection();
    try {
      return await work(connection);
    } finally {
      await source.releaseConnection(connection);
    }
  }

  private execute<Row extends object>(statement: QueryConfig): Promise<Row[]> {
    return this.withConnection(async (connection) => {
      // The ORM's connections leave timestamps as text; the driver's own parsers give dates.
      const { rows, command } = await connection.query<Row>({ ...statement, types });
      if (command !== 'SELECT') this.writeCount += 1;
      return rows;
    });
  }
}
