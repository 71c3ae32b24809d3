import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { VideoFileRecords } from '../domain/conversion-records';

@Injectable()
export class SqlVideoFileRecords implements VideoFileRecords {
  constructor(private readonly db: Database) {}

  async add(video: string, file: { key: string; bytes: number }, now: Date): Promise<void> {
    await this.db.query(
      'insert into video_files (key, video_key, bytes, unused_since) values ($1, $2, $3, $4)',
      [file.key, video, file.bytes, now],
    );
  }

  async useOnly(video: string, keys: string[], now: Date): Promise<void> {
    await this.db.query(
      `update video_files
       set unused_since = case when key <> all($2) then coalesce(unused_since, $3) end
       where video_key = $1`,
      [video, keys, now],
    );
  }

  async unused(before: Date): Promise<string[]> {
    const rows = await this.db.query<{ key: string }>(
      'select key from video_files where coalesce(unused_since < $1, video_key is null)',
      [before],
    );
    return rows.map(({ key }) => key);
  }

  async remove(key: string): Promise<void> {
    await this.db.query('delete from video_files where key = $1', [key]);
  }
}
