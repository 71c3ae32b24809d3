import { randomInt } from 'node:crypto';
import { after, DAY, MINUTE } from '../../../kernel/clock';
import { hashSecret } from '../../../kernel/secrets';

const RECOVERY_CODES = 10;
/** Without i, l, o, 0 and 1, which are misread on paper. */
const RECOVERY_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const RECOVERY_GROUPS = 3;
const GROUP_LENGTH = 4;

const FREE_ATTEMPTS = 10;
const FIRST_WAIT = 10 * MINUTE;
const LONGEST_WAIT = DAY;
const REISSUE_WINDOW = 15 * MINUTE;

/** Apps show "123 456", and a phone's keyboard may capitalise, or type full-width digits. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toLowerCase();
}

export function isAppCode(code: string): boolean {
  return /^\d{6}$/.test(code);
}

function newRecoveryCode(): string {
  const letter = (): string => RECOVERY_ALPHABET.charAt(randomInt(RECOVERY_ALPHABET.length));
  const group = (): string => Array.from({ length: GROUP_LENGTH }, letter).join('');
  return Array.from({ length: RECOVERY_GROUPS }, group).join('-');
}

/** A member's authenticator app and recovery codes. It is changed only under the account's lock. */
export class SecondFactor {
  userId: string;
  secret: string;
  confirmedAt: Date | null = null;
  lastStep = 0;
  recoveryHashes: string[] = [];
  unsavedSince: Date | null = null;
  attempts = 0;
  attemptedAt: Date | null = null;

  constructor(userId: string, secret: string) {
    this.userId = userId;
    this.secret = secret;
  }

  /** After ten wrong codes in a row the next waits 10 minutes, then 20, and so on up to a day. */
  nextAttemptAt(): Date | null {
    if (this.attempts < FREE_ATTEMPTS || !this.attemptedAt) return null;
    const wait = FIRST_WAIT * 2 ** (this.attempts - FREE_ATTEMPTS);
    return after(this.attemptedAt, Math.min(wait, LONGEST_WAIT));
  }

  /** False if this code, or a later one, has been taken already. */
  spendStep(step: number): boolean {
    if (step <= this.lastStep) return false;
    this.lastStep = step;
    return true;
  }

  spendRecoveryCode(code: string): boolean {
    const hash = hashSecret(code);
    if (!this.recoveryHashes.includes(hash)) return false;
    this.recoveryHashes = this.recoveryHashes.filter((other) => other !== hash);
    return true;
  }

  /** Replaces the earlier ones. Only their hashes are kept. */
  issueRecoveryCodes(): string[] {
    const codes = Array.from({ length: RECOVERY_CODES }, newRecoveryCode);
    this.recoveryHashes = codes.map((code) => hashSecret(tidyCode(code)));
    return codes;
  }

  /** The answer with the recovery codes may have been lost, and the code that earned it is spent. */
  mayReissueWithoutCode(now: Date): boolean {
    return this.unsavedSince !== null && after(this.unsavedSince, REISSUE_WINDOW) > now;
  }
}

export abstract class SecondFactors {
  /** Also one whose set-up is not finished. */
  abstract of(userId: string): Promise<SecondFactor | null>;
  abstract save(factor: SecondFactor): Promise<void>;
  abstract delete(userId: string): Promise<void>;

  async confirmedOf(userId: string): Promise<SecondFactor | null> {
    const factor = await this.of(userId);
    return factor?.confirmedAt ? factor : null;
  }
}
