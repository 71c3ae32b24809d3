import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { OwnSynonym, SynonymStore } from '../domain/own-synonyms';

@Injectable()
export class SqlSynonyms implements SynonymStore {
  constructor(private readonly db: Database) {}

  all(): Promise<OwnSynonym[]> {
    return this.db.query(
      'select id, words, meaning from search_synonyms order by words collate "C"',
    );
  }

  async save({ id, words, meaning }: OwnSynonym): Promise<void> {
    await this.db.query(
      `insert into search_synonyms (id, words, meaning) values ($1, $2, $3)
       on conflict (id) do update set words = $2, meaning = $3`,
      [id, words, meaning],
    );
  }

  async remove(id: string): Promise<OwnSynonym | null> {
    const [removed] = await this.db.query<OwnSynonym>(
      'delete from search_synonyms where id = $1 returning id, words, meaning',
      [id],
    );
    return removed ?? null;
  }
}
