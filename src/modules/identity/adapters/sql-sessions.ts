import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { revisionIn } from '../../../platform/database/revision';
import { type Session, type SessionHolder, type SessionRef, Sessions } from '../domain/session';

@Injectable()
export class SqlSessions extends Sessions {
  readonly revision: () => Promise<string>;

  constructor(private readonly db: Database) {
    super();
    this.revision = revisionIn(db, 'identity_revisions');
  }

  async add({ id, userId, refreshHash, device, createdAt, expiresAt }: Session): Promise<void> {
    await this.db.query(
      `insert into sessions (id, user_id, refresh_hash, device, created_at, expires_at)
       values ($1, $2, $3, $4, $5, $6)`,
      [id, userId, refreshHash, device, createdAt, expiresAt],
    );
  }

  async holder({ sessionId, userId }: SessionRef, now: Date): Promise<SessionHolder | null> {
    const [holder] = await this.db.queryPrepared<SessionHolder>(
      'sign-in-holder',
      `select u.role, u.units, s.expires_at as "expiresAt",
         exists (select from second_factors f where f.user_id = u.id and f.confirmed_at is not null)
           as "hasSecondFactor"
       from sessions s join users u on u.id = s.user_id
       where s.id = $1 and s.user_id = $2 and s.expires_at > $3`,
      [sessionId, userId, now],
    );
    return holder ?? null;
  }

  async extend(refreshHash: string, now: Date, expiresAt: Date): Promise<SessionRef | null> {
    const [session] = await this.db.query<SessionRef>(
      `update sessions set expires_at = $3 where refresh_hash = $1 and expires_at > $2
       returning id as "sessionId", user_id as "userId"`,
      [refreshHash, now, expiresAt],
    );
    return session ?? null;
  }

  of(userId: string): Promise<Session[]> {
    return this.db.query<Session>(
      `select id, user_id as "userId", refresh_hash as "refreshHash", created_at as "createdAt",
         expires_at as "expiresAt", device
       from sessions where user_id = $1 order by created_at`,
      [userId],
    );
  }

  async end({ sessionId, userId }: SessionRef): Promise<void> {
    await this.db.query('delete from sessions where id = $1 and user_id = $2', [sessionId, userId]);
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
