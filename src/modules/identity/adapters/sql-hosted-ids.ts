import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { HostedId, HostedIds } from '../domain/hosted-account';

@Injectable()
export class SqlHostedIds implements HostedIds {
  constructor(private readonly db: Database) {}

  async find(hostedIds: string[]): Promise<Map<string, HostedId>> {
    const rows = await this.db.query<HostedId>(
      `select hosted_id as "hostedId", user_id as "userId", made_account as "madeAccount"
       from hosted_accounts where hosted_id = any($1)`,
      [hostedIds],
    );
    return new Map(rows.map((row) => [row.hostedId, row]));
  }

  async of(userId: string): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select hosted_id as id from hosted_accounts where user_id = $1 order by 1',
      [userId],
    );
    return rows.map(({ id }) => id);
  }

  async remember(ids: HostedId[]): Promise<void> {
    await this.db.query(
      `insert into hosted_accounts (hosted_id, user_id, made_account)
       select * from json_to_recordset($1) as given ("hostedId" text, "userId" uuid, "madeAccount" boolean)
       on conflict do nothing`,
      [JSON.stringify(ids)],
    );
  }

  async forget(userId: string): Promise<void> {
    await this.db.query('delete from hosted_accounts where user_id = $1', [userId]);
  }

  async move(fromUserId: string, toUserId: string): Promise<void> {
    await this.db.query(
      'update hosted_accounts set user_id = $2, made_account = false where user_id = $1',
      [fromUserId, toUserId],
    );
  }
}
