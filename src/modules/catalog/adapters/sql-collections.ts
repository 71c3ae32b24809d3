import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { Database } from '../../../platform/database/database';
import type { Collection, CollectionStore } from '../domain/favorites';
import { LIKEABLE } from './drill-sql';

@Injectable()
export class SqlCollections implements CollectionStore {
  constructor(private readonly db: Database) {}

  of(userId: string): Promise<Collection[]> {
    return this.db.query<Collection>(
      `select c.id, c.name, array(
         select d.id from collection_drills m join ${LIKEABLE} d on d.uid = m.drill_uid
         where m.collection_id = c.id order by d.search_title, d.uid
       ) as "drillIds"
       from collections c where c.user_id = $1 order by c.created_at, c.name`,
      [userId],
    );
  }

  async ownerOf(id: string): Promise<string | null> {
    // Only an id exactly as we gave it out. PostgreSQL accepts other spellings, and fails on other
    // text.
    if (!isUUID(id) || id !== id.toLowerCase()) return null;
    const [collection] = await this.db.query<{ ownerId: string }>(
      'select user_id as "ownerId" from collections where id = $1',
      [id],
    );
    return collection?.ownerId ?? null;
  }

  async create(userId: string, id: string, name: string, now: Date): Promise<void> {
    await this.db.query(
      'insert into collections (id, user_id, name, created_at) values ($1, $2, $3, $4)',
      [id, userId, name, now],
    );
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db.query('update collections set name = $2 where id = $1', [id, name]);
  }

  async delete(id: string): Promise<void> {
    // Drills first and in order, as deleting them does, or the two could deadlock.
    await this.db.query(
      `select from drill_uids where uid in (select drill_uid from collection_drills where collection_id = $1)
       order by uid for key share`,
      [id],
    );
    await this.db.query('delete from collections where id = $1', [id]);
  }

  async addDrill(userId: string, id: string, drillUid: number): Promise<void> {
    await this.db.query(
      'insert into collection_drills (collection_id, user_id, drill_uid) values ($1, $2, $3) on conflict do nothing',
      [id, userId, drillUid],
    );
  }

  async removeDrill(id: string, drillUid: number): Promise<void> {
    await this.db.query(
      'delete from collection_drills where collection_id = $1 and drill_uid = $2',
      [id, drillUid],
    );
  }
}
