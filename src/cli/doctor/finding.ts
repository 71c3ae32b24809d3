import type { Config } from '../../platform/config/config';

export interface Finding {
  verdict: 'ok' | 'skipped' | 'warning' | 'problem';
  text: string;
  mend?: string;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });
export const skipped = (text: string): Finding => ({ verdict: 'skipped', text });

/** The site works, but not as it should with paying members. */
export function warning(text: string, mend: string): Finding {
  return { verdict: 'warning', text, mend };
}

export function problem(text: string, mend: string): Finding {
  return { verdict: 'problem', text, mend };
}

export interface Examination {
  config: Config;
  env: NodeJS.ProcessEnv;
  /** An outside error's words, safe to print. */
  reason: (error: unknown) => string;
  /** Left by the database's check for the public address's. */
  databaseIdentity?: string;
  /** Left by the database's check for the storage's. */
  filesInUse?: string[];
}

/** Yields as it goes, so that what it found is kept if it then fails or hangs. */
export type Check = (examination: Examination) => AsyncIterable<Finding>;

export function codeOf(error: unknown): string {
  const { code, cause } = (error ?? {}) as { code?: unknown; cause?: unknown };
  if (typeof code === 'string') return code;
  return cause ? codeOf(cause) : '';
}
