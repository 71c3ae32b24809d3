import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { normalizeEmail, User, Users } from '../domain/user';

@Injectable()
export class OrmUsers extends Users {
  constructor(private readonly db: Database) {
    super();
  }

  byId(id: string): Promise<User | null> {
    return this.db.em.findOne(User, { id }, { refresh: true });
  }

  byEmail(email: string): Promise<User | null> {
    return this.db.em.findOne(User, { email: normalizeEmail(email) }, { refresh: true });
  }

  byIdsOrEmails(ids: string[], emails: string[]): Promise<User[]> {
    return this.db.em.find(User, {
      $or: [
        { id: { $in: [...new Set(ids)] } },
        { email: { $in: [...new Set(emails.map(normalizeEmail))] } },
      ],
    });
  }

  admins(): Promise<User[]> {
    return this.db.em.find(User, { role: 'admin' });
  }

  save(user: User): Promise<void> {
    return this.db.em.persist(user).flush();
  }

  saveAll(users: User[]): Promise<void> {
    return this.db.em.persist(users).flush();
  }

  async delete(id: string): Promise<void> {
    await this.db.em.nativeDelete(User, { id });
  }
}
