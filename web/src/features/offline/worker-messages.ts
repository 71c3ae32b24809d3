/** What a page may ask of the service worker. A page and a worker may be of different releases. */
export type WorkerRequest =
  /** Stores any of the app's files that are missing. The answer is a `StoreAnswer`. */
  | { type: 'store-files' }
  /** The answer is whether this file is of the worker's release. */
  | { type: 'has-file'; url: string }
  | { type: 'take-over' };

export type StoreAnswer = 'stored' | 'full' | 'failed';
