import type { PGlite } from '@electric-sql/pglite';

// Parse, Bind, Describe, Execute, Close and Flush: a statement's messages before its Sync.
const BEFORE_SYNC = new Set(Buffer.from('PBDECH'));
const FLUSH = 'H'.charCodeAt(0);
const FULL_BUFFER = 8192;
const SYNC = Uint8Array.of(0x53, 0, 0, 0, 4);

/**
 * The database as pglite-socket should see it.
 *
 * All its connections share one session, and it keeps the others waiting only while one is in a
 * transaction. Outside one, a command's message could land between those of a server's statement,
 * replace that statement, or pull its write into a transaction that is then rolled back. So a
 * statement that has not reached its Sync counts as a transaction too.
 *
 * PGlite answers each of a statement's five messages at once, and every answer wakes the client.
 * PostgreSQL keeps the answers until a Sync, a Flush or a full buffer, and so does this.
 */
export function keepingStatementsWhole(
  db: PGlite,
  onEngineFault: (error: unknown) => never,
): PGlite {
  let midStatement = false;
  let answers: Buffer[] = [];
  const view: Pick<
    PGlite,
    'waitReady' | 'runExclusive' | 'execProtocolRawStream' | 'isInTransaction' | 'exec'
  > = {
    waitReady: db.waitReady,
    runExclusive: (work) => db.runExclusive(work),
    isInTransaction: () => midStatement || db.isInTransaction(),
    execProtocolRawStream: async (message, options) => {
      midStatement = BEFORE_SYNC.has(message[0] ?? 0);
      const send = (): void => options.onRawData(Buffer.concat(answers.splice(0)));
      const onRawData = (bytes: Uint8Array): void => {
        // A copy, because the bytes are a view of the engine's memory.
        answers.push(Buffer.from(bytes));
        if (bytes.length >= FULL_BUFFER) send();
      };
      await db.execProtocolRawStream(message, { ...options, onRawData }).catch(onEngineFault);
      if (!midStatement || message[0] === FLUSH) send();
    },
    // Called only to roll back for a connection that has gone.
    exec: async (statement) => {
      answers = [];
      if (midStatement) await db.runExclusive(() => db.execProtocolRaw(SYNC));
      const results = await db.exec(statement);
      midStatement = false;
      return results;
    },
  };
  return view as PGlite;
}
