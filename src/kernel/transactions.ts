export abstract class Transactions {
  /**
   * Runs the work in one transaction, or as part of the one already open.
   *
   * The embedded database has a single connection, so the work must never wait on the network.
   */
  abstract run<T>(work: () => Promise<T>): Promise<T>;

  /** Like `run`, but work under the same name takes turns, across all instances. */
  abstract runExclusive<T>(name: string, work: () => Promise<T>): Promise<T>;
}
