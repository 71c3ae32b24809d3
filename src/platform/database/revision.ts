import type { Database } from './database';
import { recentRead } from './recent-read';

/** After any write, a member's request needs several revisions again. One statement reads them all. */
class Revisions {
  private readonly queries: string[] = [];
  private readAll?: () => Promise<(string | null)[]>;

  constructor(private readonly db: Database) {}

  follow(query: string): () => Promise<string> {
    const at = this.queries.push(`(${query})`) - 1;
    this.readAll = undefined;
    return async () => {
      this.readAll ??= recentRead(this.db, () => this.read());
      return (await this.readAll())[at] ?? '';
    };
  }

  private async read(): Promise<(string | null)[]> {
    const [row] = await this.db.queryPrepared<{ revisions: (string | null)[] }>(
      `revisions-${this.queries.length}`,
      `select array[${this.queries.join()}] as revisions`,
      [],
    );
    return row?.revisions ?? [];
  }
}

const byDatabase = new WeakMap<Database, Revisions>();

/** Follows a cheap query that gives one text, as `recentRead` does. */
export function revisionFrom(db: Database, query: string): () => Promise<string> {
  const revisions = byDatabase.get(db) ?? new Revisions(db);
  byDatabase.set(db, revisions);
  return revisions.follow(query);
}

/**
 * Reads a table that `note_revision` triggers keep. Two reads give the same text only if no
 * transaction that fired such a trigger was committed between them.
 */
export function revisionIn(db: Database, table: string): () => Promise<string> {
  return revisionFrom(db, `select string_agg(revision::text, '' order by slot) from ${table}`);
}
