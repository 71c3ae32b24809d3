import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database';
import { recentRead } from '../../platform/database/recent-read';

/** The introductions that the owner has written, by the topic's id. */
@Injectable()
export class OwnIntros {
  /** Changes whenever any of them does. */
  readonly revision: () => Promise<string>;
  private kept?: { revision: string; intros: Map<string, string> };

  constructor(private readonly db: Database) {
    this.revision = recentRead(db, async () => {
      const { revision } = await db.queryOne<{ revision: string }>(
        `select md5(coalesce(jsonb_object_agg(topic, intro), '{}')::text) as revision from topic_intros`,
      );
      return revision;
    });
  }

  async all(): Promise<ReadonlyMap<string, string>> {
    const revision = await this.revision();
    if (this.kept?.revision === revision) return this.kept.intros;
    const rows = await this.db.query<{ topic: string; intro: string }>(
      'select topic, intro from topic_intros',
    );
    const intros = new Map(rows.map(({ topic, intro }) => [topic, intro]));
    // A transaction may yet be undone.
    if (!this.db.isInTransaction) this.kept = { revision, intros };
    return intros;
  }

  async save(topic: string, intro: string): Promise<void> {
    await this.db.query(
      `insert into topic_intros (topic, intro) values ($1, $2)
       on conflict (topic) do update set intro = excluded.intro`,
      [topic, intro],
    );
  }

  async remove(topic: string): Promise<void> {
    await this.db.query('delete from topic_intros where topic = $1', [topic]);
  }
}
