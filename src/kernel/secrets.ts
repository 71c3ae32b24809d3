import { createHash, randomBytes } from 'node:crypto';

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** Only this is stored, so a copy of the database holds no working link or cookie. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
