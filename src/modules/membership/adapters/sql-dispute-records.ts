import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Realm } from '../domain/billing-gateway';
import type { InvoiceDispute } from '../domain/dispute';
import type { DisputeRecords } from '../domain/stores';

const COLUMNS = `id, invoice_id as "invoiceId", status, reason, amount, currency,
  opened_at as "openedAt", answer_by as "answerBy"`;

@Injectable()
export class SqlDisputeRecords implements DisputeRecords {
  constructor(private readonly db: Database) {}

  of(userId: string, realms: Realm[]): Promise<InvoiceDispute[]> {
    return this.db.query<InvoiceDispute>(
      `select ${COLUMNS} from disputes where user_id = $1 and realm = any($2) order by opened_at desc, id`,
      [userId, realms],
    );
  }

  async find(id: string): Promise<InvoiceDispute | undefined> {
    const sql = `select ${COLUMNS} from disputes where id = $1`;
    return (await this.db.query<InvoiceDispute>(sql, [id]))[0];
  }

  async save(
    { userId, realm }: { userId: string | null; realm: Realm },
    { id, invoiceId, status, reason, amount, currency, openedAt, answerBy }: InvoiceDispute,
    readTicket: number,
  ): Promise<boolean> {
    const saved = await this.db.query(
      `insert into disputes (id, user_id, realm, invoice_id, status, reason, amount, currency, opened_at, answer_by, read_ticket)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
       on conflict (id) do update set user_id = $2, status = $5, reason = $6, amount = $7, answer_by = $10, read_ticket = $11
         where disputes.read_ticket < $11
       returning id`,
      [
        id,
        userId,
        realm,
        invoiceId,
        status,
        reason,
        amount,
        currency,
        openedAt,
        answerBy,
        readTicket,
      ],
    );
    return saved.length > 0;
  }
}
