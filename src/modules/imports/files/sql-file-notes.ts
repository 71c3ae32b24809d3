import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { FileNotes, Notes, PlacedNote } from './file-notes';

@Injectable()
export class SqlFileNotes implements FileNotes {
  constructor(private readonly db: Database) {}

  async of(uids?: number[]): Promise<Map<number, Notes>> {
    const rows = await this.db.query<PlacedNote>(
      `select drill_uid as "drillUid", kind, source, stand_in as "standIn",
         supplied_key as "suppliedKey", supplied_sha256 as "suppliedSha256"
       from drill_file_notes where $1::integer[] is null or drill_uid = any($1)`,
      [uids ?? null],
    );
    const notes = new Map<number, Notes>();
    for (const { drillUid, kind, ...note } of rows)
      notes.set(drillUid, { ...notes.get(drillUid), [kind]: note });
    return notes;
  }

  async save(notes: PlacedNote[]): Promise<void> {
    if (notes.length === 0) return;
    await this.db.query(
      `insert into drill_file_notes (drill_uid, kind, source, stand_in, supplied_key, supplied_sha256)
       select * from json_to_recordset($1) as given ("drillUid" integer, kind text, source text,
         "standIn" text, "suppliedKey" text, "suppliedSha256" text)
       on conflict (drill_uid, kind) do update set source = excluded.source, stand_in = excluded.stand_in,
         supplied_key = excluded.supplied_key, supplied_sha256 = excluded.supplied_sha256`,
      [JSON.stringify(notes)],
    );
  }
}
