import { Injectable } from '@nestjs/common';
import type { CurrentUser } from '../../../kernel/current-user';
import { Database } from '../../../platform/database/database';
import { type Session, Sessions } from '../domain/session';

const HOLDER = 'u.id, u.role, s.id as "sessionId"';

@Injectable()
export class SqlSessions extends Sessions {
  constructor(private readonly db: Database) {
    super();
  }

  async add({ id, userId, refreshHash, createdAt, expiresAt }: Session): Promise<void> {
    await this.db.query(
      `insert into sessions (id, user_id, refresh_hash, created_at, expires_at)
       values ($1, $2, $3, $4, $5)`,
      [id, userId, refreshHash, createdAt, expiresAt],
    );
  }

  async holder(id: string, now: Date): Promise<CurrentUser | null> {
    const [holder] = await this.db.queryPrepared<CurrentUser>(
      'sign-in-holder',
      `select ${HOLDER} from sessions s join users u on u.id = s.user_id
       where s.id = $1 and s.expires_at > $2`,
      [id, now],
    );
    return holder ?? null;
  }

  async extend(refreshHash: string, now: Date, expiresAt: Date): Promise<CurrentUser | null> {
    const [holder] = await this.db.query<CurrentUser>(
      `update sessions s set expires_at = $3 from users u
       where u.id = s.user_id and s.refresh_hash = $1 and s.expires_at > $2 returning ${HOLDER}`,
      [refreshHash, now, expiresAt],
    );
    return holder ?? null;
  }

  of(userId: string): Promise<Session[]> {
    return this.db.query<Session>(
      `select id, user_id as "userId", refresh_hash as "refreshHash", created_at as "createdAt",
         expires_at as "expiresAt"
       from sessions where user_id = $1 order by created_at`,
      [userId],
    );
  }

  async end(id: string): Promise<void> {
    await this.db.query('delete from sessions where id = $1', [id]);
  }

  async endAll(userId: string, exceptId?: string): Promise<void> {
    await this.db.query('delete from sessions where user_id = $1 and id is distinct from $2', [
      userId,
      exceptId,
    ]);
  }

  async clearExpired(now: Date): Promise<void> {
    await this.db.query('delete from sessions where expires_at < $1', [now]);
  }
}
