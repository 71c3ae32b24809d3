import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Part, Transfer, TransferRecords } from '../domain/transfer';

@Injectable()
export class SqlTransferRecords implements TransferRecords {
  constructor(private readonly db: Database) {}

  async add(
    { id, fileName, bytes }: Pick<Transfer, 'id' | 'fileName' | 'bytes'>,
    now: Date,
  ): Promise<void> {
    await this.db.query(
      'insert into transfers (id, file_name, bytes, touched_at) values ($1, $2, $3, $4)',
      [id, fileName, bytes, now],
    );
  }

  async find(id: string): Promise<Transfer | null> {
    const [transfer] = await this.db.query<Transfer>(
      `select id, file_name as "fileName", bytes::float8, received::float8, parts,
         upload_key as "uploadKey"
       from transfers where id = $1`,
      [id],
    );
    return transfer ?? null;
  }

  async append(id: string, { key, offset, bytes }: Part, now: Date): Promise<boolean> {
    const changed = await this.db.query(
      `update transfers set received = received + $3, parts = parts || $4::text, touched_at = $5
       where id = $1 and received = $2 returning id`,
      [id, offset, bytes, key, now],
    );
    return changed.length > 0;
  }

  async finish(id: string, uploadKey: string, now: Date): Promise<string | null> {
    const [row] = await this.db.query<{ key: string }>(
      `update transfers set upload_key = coalesce(upload_key, $2), parts = '{}', touched_at = $3
       where id = $1 returning upload_key as key`,
      [id, uploadKey, now],
    );
    return row?.key ?? null;
  }

  async remove(id: string): Promise<void> {
    await this.db.query('delete from transfers where id = $1', [id]);
  }

  async removeUntouchedSince(time: Date): Promise<void> {
    await this.db.query('delete from transfers where touched_at < $1', [time]);
  }

  async unfinishedIds(): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select id from transfers where upload_key is null',
    );
    return rows.map(({ id }) => id);
  }
}
