import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Upload, UploadRecords } from '../domain/upload';

const UPLOAD = 'key, kind, file_name as "fileName", bytes';

@Injectable()
export class SqlUploadRecords implements UploadRecords {
  constructor(private readonly db: Database) {}

  async add({ key, kind, fileName, bytes }: Upload, now: Date): Promise<void> {
    await this.db.query(
      'insert into uploads (key, kind, file_name, bytes, created_at) values ($1, $2, $3, $4, $5)',
      [key, kind, fileName, bytes, now],
    );
  }

  async byKey(key: string): Promise<Upload | null> {
    const [upload] = await this.db.query<Upload>(
      `select ${UPLOAD} from uploads where key = $1 and not discarded`,
      [key],
    );
    return upload ?? null;
  }

  byKeys(keys: string[]): Promise<Upload[]> {
    return this.db.query(`select ${UPLOAD} from uploads where key = any($1) and not discarded`, [
      keys,
    ]);
  }

  discardUnused(before: Date, inUse: string[]): Promise<Upload[]> {
    return this.db.query<Upload>(
      `update uploads set discarded = true where key in (
         select key from uploads where created_at < $1
         except select unnest($2::text[])
       ) returning ${UPLOAD}`,
      [before, inUse],
    );
  }

  async remove(key: string): Promise<void> {
    await this.db.query('delete from uploads where key = $1', [key]);
  }

  async storedBytes(): Promise<number> {
    return (
      await this.db.queryOne<{ bytes: number }>(
        `select coalesce(sum(bytes), 0) as bytes
         from (select bytes from uploads union all select bytes from video_files) files`,
      )
    ).bytes;
  }
}
