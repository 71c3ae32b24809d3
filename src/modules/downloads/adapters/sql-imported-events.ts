import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { EventTies, ImportedEvent, ImportedEvents } from '../domain/imported-event';

@Injectable()
export class SqlImportedEvents implements ImportedEvents {
  constructor(private readonly db: Database) {}

  tiesOf(ids: string[]): Promise<EventTies[]> {
    return this.db.query<EventTies>(
      `select id, drill_uid as "drillUid", user_id as "userId" from download_events
       where id = any($1::uuid[])`,
      [ids],
    );
  }

  async store(events: ImportedEvent[]): Promise<void> {
    await this.db.query(
      `insert into download_events as e (id, drill_uid, user_id, user_tier, downloaded_at)
       select * from json_to_recordset($1) as given
         (id uuid, "drillUid" integer, "userId" uuid, "userTier" text, "downloadedAt" timestamptz)
       on conflict (id) do update set drill_uid = coalesce(e.drill_uid, excluded.drill_uid),
         user_id = coalesce(e.user_id, excluded.user_id)`,
      [JSON.stringify(events)],
    );
  }
}
