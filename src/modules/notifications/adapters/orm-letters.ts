import { Injectable } from '@nestjs/common';
import { AppError } from '../../../kernel/errors';
import { Database } from '../../../platform/database/database';
import { Letter, type LetterStore } from '../domain/letter';

@Injectable()
export class OrmLetters implements LetterStore {
  constructor(private readonly db: Database) {}

  async get(id: string): Promise<Letter> {
    const letter = await this.db.em.findOne(Letter, { id }, { refresh: true });
    if (!letter) throw new AppError('not_found', 'There is no such letter.');
    return letter;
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
