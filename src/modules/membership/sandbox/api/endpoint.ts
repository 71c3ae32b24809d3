import type { Engine } from '../engine';
import type { Params } from './params';

export interface Endpoint {
  method: 'get' | 'post' | 'delete';
  path: string;
  /** Any other parameter is refused. */
  accepts?: string[];
  /** Checks everything before it changes anything: there is no rollback. */
  answer: (engine: Engine, params: Params, id: string) => object;
}
