import { Injectable } from '@nestjs/common';
import { spellingsOf } from '../../../kernel/email-address';
import { Database } from '../../../platform/database/database';
import { likeliestFirst, User, Users } from '../domain/user';

@Injectable()
export class OrmUsers extends Users {
  constructor(private readonly db: Database) {
    super();
  }

  byId(id: string): Promise<User | null> {
    return this.db.em.findOne(User, { id }, { refresh: true });
  }

  async lock(id: string): Promise<User | null> {
    await this.db.query('select from users where id = $1 for no key update', [id]);
    return this.byId(id);
  }

  async allByEmail(email: string): Promise<User[]> {
    return likeliestFirst(await this.byIdsOrEmails([], [email]), email);
  }

  async byIdsOrEmails(ids: string[], emails: string[]): Promise<User[]> {
    const found = await this.db.query<{ id: string }>(
      `select id from users where translate(email, '‘’ʼ', '''''''') = any($1)`,
      [emails.flatMap(spellingsOf)],
    );
    const wanted = new Set([...ids, ...found.map(({ id }) => id)]);
    return this.db.em.find(User, { id: { $in: [...wanted] } }, { refresh: true });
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
