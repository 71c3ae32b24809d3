import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import {
  Mail,
  MAIL_FILTERS,
  type MailCounts,
  type MailFilter,
  type MailLine,
  type MailLog,
} from '../domain/mail';
import type { MailKind } from '../domain/templates';

@Injectable()
export class OrmMailLog implements MailLog {
  constructor(private readonly db: Database) {}

  async add(mail: Mail): Promise<boolean> {
    const { id, occasion, userId, kind, details, recipient, status, createdAt } = mail;
    const added = await this.db.query(
      `insert into mail_log (id, occasion, user_id, kind, details, recipient, status, attempts, created_at)
       values ($1, $2, $3, $4, $5, $6, $7, 0, $8) on conflict (occasion) do nothing returning id`,
      [id, occasion, userId, kind, details, recipient, status, createdAt],
    );
    return added.length > 0;
  }

  byId(id: string): Promise<Mail | null> {
    return this.db.em.findOne(Mail, { id });
  }

  save(mail: Mail): Promise<void> {
    return this.db.em.persist(mail).flush();
  }

  of(userId: string): Promise<Mail[]> {
    return this.db.em.find(Mail, { userId }, { orderBy: { createdAt: 'desc' } });
  }

  async hasSent(userId: string, kind: MailKind): Promise<boolean> {
    return (await this.db.em.count(Mail, { userId, kind, status: 'sent' })) > 0;
  }

  lines({ status, userId }: MailFilter, limit: number, offset: number): Promise<MailLine[]> {
    return this.db.query<MailLine>(
      `select id, user_id as "userId", kind, recipient, subject, status, attempts, error,
         created_at as "createdAt", sent_at as "sentAt"
       from mail_log where ($1::text[] is null or status = any($1)) and ($2::uuid is null or user_id = $2)
       order by created_at desc, id desc limit $3 offset $4`,
      [status && MAIL_FILTERS[status], userId, limit, offset],
    );
  }

  counts(sentSince: Date): Promise<MailCounts> {
    return this.db.queryOne<MailCounts>(
      `select count(*)::int as "sentLast30Days",
         count(*) filter (where kind = 'pro-welcome')::int as "welcomeLast30Days",
         (select count(*)::int from mail_log where status in ('queued', 'retrying')) as waiting,
         (select count(*)::int from mail_log where status = 'failed') as failed
       from mail_log where status = 'sent' and sent_at > $1`,
      [sentSince],
    );
  }
}
