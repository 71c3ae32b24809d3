import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { SecondFactor, SecondFactors } from '../domain/second-factor';

@Injectable()
export class OrmSecondFactors extends SecondFactors {
  constructor(private readonly db: Database) {
    super();
  }

  of(userId: string): Promise<SecondFactor | null> {
    return this.db.em.findOne(SecondFactor, { userId }, { refresh: true });
  }

  save(factor: SecondFactor): Promise<void> {
    return this.db.em.persist(factor).flush();
  }

  async delete(userId: string): Promise<void> {
    await this.db.em.nativeDelete(SecondFactor, { userId });
  }
}
