import { Injectable } from '@nestjs/common';
import type { ClientBase } from 'pg';
import { Database } from '../../../platform/database/database';
import { Letter, type LetterStore } from '../domain/letter';

@Injectable()
export class OrmLetters implements LetterStore {
  constructor(private readonly db: Database) {}

  byId(id: string): Promise<Letter | null> {
    return this.db.em.findOne(Letter, { id }, { refresh: true });
  }

  page(limit: number, offset: number): Promise<Letter[]> {
    return this.db.em.findAll(Letter, { orderBy: { createdAt: 'desc', id: 'asc' }, limit, offset });
  }

  active(now: Date): Promise<Letter[]> {
    return this.db.em.find(Letter, {
      $or: [{ status: 'sending' }, { status: 'scheduled', sendAt: { $lte: now } }],
    });
  }

  save(letter: Letter): Promise<void> {
    return this.db.em.persist(letter).flush();
  }

  async delete(id: string): Promise<void> {
    await this.db.em.nativeDelete(Letter, { id });
  }
}

/**
 * A backup can't know what was sent after it was made. So in a restored site, a letter that was on
 * its way or scheduled waits for an admin. Resolves to how many there are.
 */
export async function holdRestoredLetters(client: ClientBase): Promise<number> {
  const { rowCount } = await client.query(
    `update letters set held_because = 'restored', send_at = null,
       status = case status when 'scheduled' then 'draft' else 'stopped' end
     where status in ('scheduled', 'sending')`,
  );
  return rowCount ?? 0;
}
