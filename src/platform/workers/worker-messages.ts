import type { ErrorCode } from '../../kernel/errors';

/** What a worker can do, by name. Input and output must survive `structuredClone`. */
export type Tasks = Record<string, (input: never) => Promise<unknown>>;

export interface TaskRequest {
  name: string;
  input: unknown;
}

export type TaskAnswer =
  | { output: unknown }
  | { refusal: { code: ErrorCode; message: string } }
  | { failure: unknown };
