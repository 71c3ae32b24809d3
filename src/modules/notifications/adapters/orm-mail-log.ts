import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { Mail, type MailLog } from '../domain/mail';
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
}
