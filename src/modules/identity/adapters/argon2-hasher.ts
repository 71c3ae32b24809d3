import { Injectable } from '@nestjs/common';
import { argon2id, hash, verify } from 'argon2';
import { compare } from 'bcrypt';
import { isBcrypt } from '../domain/hosted-account';
import { PasswordHasher } from '../domain/secrets';

// 19 MiB for each hash, so that a burst of sign-ins fits on a small server.
const COST = { type: argon2id, memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 } as const;

@Injectable()
export class Argon2Hasher extends PasswordHasher {
  hash(password: string): Promise<string> {
    return hash(password, COST);
  }

  async matches(stored: string | null, password: string): Promise<boolean> {
    // The letter tells only which old bugs the maker was free of, and the library knows no $2y$.
    if (stored !== null && isBcrypt(stored)) return compare(password, `$2b$${stored.slice(4)}`);
    if (stored !== null) return verify(stored, password);
    await this.hash(password);
    return false;
  }

  isOutdated(stored: string | null): boolean {
    return stored !== null && isBcrypt(stored);
  }
}
