import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import {
  BULK_KINDS,
  Mail,
  MAIL_FILTERS,
  type MailCounts,
  type MailFilter,
  type MailHealth,
  type MailLine,
  type MailLog,
  type MailStatus,
  type StuckMail,
} from '../domain/mail';
import type { MailKind } from '../domain/templates';

@Injectable()
export class OrmMailLog implements MailLog {
  constructor(private readonly db: Database) {}

  async add(mail: Mail): Promise<boolean> {
    const { id, occasion, userId, kind, details, recipient, createdAt } = mail;
    const { subject, status, attempts, error, obstacle, failedAt, skipReason, sentAt, sentVia } =
      mail;
    const added = await this.db.query(
      `insert into mail_log (id, occasion, user_id, kind, details, recipient, created_at,
         subject, status, attempts, error, obstacle, failed_at, skip_reason, sent_at, sent_via)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
       on conflict (occasion) do nothing returning id`,
      [
        ...[id, occasion, userId, kind, details, recipient, createdAt],
        ...[subject, status, attempts, error, obstacle, failedAt, skipReason, sentAt, sentVia],
      ],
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

  async hasSent(userId: string, kind: MailKind, queuedSince: Date): Promise<boolean> {
    return (
      (await this.db.em.count(Mail, {
        userId,
        kind,
        status: 'sent',
        createdAt: { $gte: queuedSince },
      })) > 0
    );
  }

  lines(
    { status, userId, id }: MailFilter & { id?: string },
    limit: number,
    offset: number,
  ): Promise<MailLine[]> {
    return this.db.query<MailLine>(
      `select id, user_id as "userId", kind, recipient, subject, status, attempts, error,
         skip_reason as "skipReason", created_at as "createdAt", sent_at as "sentAt", sent_via as "sentVia"
       from mail_log where ($1::text[] is null or status = any($1)) and ($2::uuid is null or user_id = $2)
         and ($5::uuid is null or id = $5)
       order by created_at desc, id desc limit $3 offset $4`,
      [status && MAIL_FILTERS[status], userId, limit, offset, id],
    );
  }

  async hasUrgentMail(queuedSince: Date): Promise<boolean> {
    const waiting = await this.db.query(
      `select from mail_log where status in ('queued', 'retrying') and created_at > $1
         and kind <> all($2) and (status = 'queued' or obstacle = 'site') limit 1`,
      [queuedSince, BULK_KINDS],
    );
    return waiting.length > 0;
  }

  counts(sentSince: Date): Promise<MailCounts> {
    return this.db.queryOne<MailCounts>(
      `select count(*)::int as "sentLast30Days",
         count(*) filter (where kind in ('pro-welcome', 'trial-started'))::int as "welcomeLast30Days",
         (select count(*)::int from mail_log where status in ('queued', 'retrying')) as waiting,
         (select count(*)::int from mail_log where status = 'failed') as failed
       from mail_log where status = 'sent' and sent_at > $1`,
      [sentSince],
    );
  }

  async health(destination: string): Promise<MailHealth> {
    const { lastSentAt } = await this.db.queryOne<Pick<MailHealth, 'lastSentAt'>>(
      'select max(sent_at) as "lastSentAt" from mail_log where sent_via = $1',
      [destination],
    );
    const [stuck = null] = await this.db.query<StuckMail>(
      `with stuck as (
         select status, error, created_at, failed_at, obstacle is not distinct from 'site' as is_sites
         from mail_log
         where status = 'retrying' or (status = 'failed' and obstacle in ('site', 'message'))
       )
       select count(*) filter (where status = 'retrying')::int as waiting,
         count(*) filter (where status = 'failed')::int as "givenUp",
         min(created_at) as since,
         (select coalesce(error, '') from stuck
          order by status = 'retrying' desc, is_sites desc, failed_at desc limit 1) as reason,
         bool_or(is_sites and failed_at > coalesce($1::timestamptz, '-infinity')) as "stopsAllMail"
       from stuck having count(*) > 0`,
      [lastSentAt],
    );
    return { lastSentAt, stuck };
  }

  moveFailed(status: MailStatus): Promise<Pick<Mail, 'id' | 'kind'>[]> {
    return this.db.query(
      `update mail_log set status = $1 where status = 'failed' returning id, kind`,
      [status],
    );
  }
}
