import { availableParallelism } from 'node:os';
import { Injectable } from '@nestjs/common';
import { argon2id, hash, verify } from 'argon2';
import { compare } from 'bcrypt';
import { ConcurrencyLimit } from '../../../kernel/concurrency-limit';
import { isBcrypt } from '../domain/hosted-account';
import { PasswordHasher } from '../domain/password-hasher';

// 19 MiB for each hash, so that a burst of sign-ins fits on a small server.
const COST = { type: argon2id, memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 } as const;

// Leaves a core for everything else, and two of the four threads that files and gzip need too.
export const HASHES_AT_ONCE = availableParallelism() > 2 ? 2 : 1;
export const HASHES_WAITING = 32;

async function isHashOf(password: string, stored: string | null): Promise<boolean> {
  if (stored === null) {
    await hash(password, COST);
    return false;
  }
  // bcrypt's $2a$, $2b$ and $2y$ are the same algorithm, but the library doesn't accept $2y$.
  return isBcrypt(stored) ? compare(password, `$2b$${stored.slice(4)}`) : verify(stored, password);
}

@Injectable()
export class Argon2Hasher extends PasswordHasher {
  private readonly limit = new ConcurrencyLimit({
    atOnce: HASHES_AT_ONCE,
    waiting: HASHES_WAITING,
  });

  hash(password: string): Promise<string> {
    return this.limit.run(() => hash(password.normalize('NFC'), COST));
  }

  matches(stored: string | null, password: string): Promise<boolean> {
    // Keyboards send "é" as one character or as two. An older hash holds whichever was typed then.
    const forms = new Set([password.normalize('NFC'), password, password.normalize('NFD')]);
    return this.limit.run(async () => {
      for (const form of forms) if (await isHashOf(form, stored)) return true;
      return false;
    });
  }

  isOutdated(stored: string | null): boolean {
    return stored !== null && isBcrypt(stored);
  }
}
