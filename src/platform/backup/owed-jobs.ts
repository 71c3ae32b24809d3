// An archive holds each pending job's type and payload, not pg-boss's tables, which change between
// its releases.
import { type ClientBase, escapeLiteral } from 'pg';
import PgBoss from 'pg-boss';
import { LANES, RESTARTS, RETENTION_DAYS } from '../jobs/job-limits';
import { hasTable } from './connection';
import { readLines, selectBatch, writeLines } from './rows';
import type { Column } from './schema';

const COLUMNS: Column[] = [
  { name: 'id', type: 'uuid' },
  { name: 'name', type: 'text' },
  { name: 'data', type: 'jsonb' },
  { name: 'created_on', type: 'timestamptz' },
  { name: 'start_after', type: 'timestamptz' },
];

// Another program may keep queues of its own in the same schema.
const IN_OUR_LANES = `name in (${Object.keys(LANES).map(escapeLiteral).join(', ')})`;

/** Running jobs are included, since what they do after the snapshot is not in the backup. */
export async function* readOwedJobs(client: ClientBase): AsyncGenerator<string[]> {
  if (!(await hasTable(client, 'pgboss.job'))) return;
  yield* readLines(client, `pgboss.job where state <= 'active' and ${IN_OUR_LANES}`, COLUMNS);
}

/** Makes the queue's tables, if they are not there. It commits, so call it outside a transaction. */
export async function prepareQueue(client: ClientBase): Promise<void> {
  const boss = new PgBoss({
    db: { executeSql: (text, values) => client.query(text, values) },
    schedule: false,
    supervise: false,
  });
  await boss.start();
  try {
    for (const lane of Object.keys(LANES)) await boss.createQueue(lane);
  } finally {
    await boss.stop({ graceful: false });
  }
}

export async function replaceJobs(
  client: ClientBase,
  content: AsyncIterable<Buffer>,
): Promise<void> {
  for (const table of ['job', 'archive']) {
    await client.query(`delete from pgboss.${table} where ${IN_OUR_LANES}`);
  }
  const seconds = `(${escapeLiteral(JSON.stringify(LANES))}::jsonb -> name ->> 'seconds')::integer`;
  await writeLines(
    client,
    `insert into pgboss.job
       (id, name, data, created_on, start_after, expire_in, retry_limit, keep_until, policy)
     select *, ${seconds} * interval '1 second', ${RESTARTS},
       greatest(start_after, now()) + interval '${RETENTION_DAYS} days', 'standard'
     from (${selectBatch(COLUMNS)}) owed`,
    content,
  );
}
