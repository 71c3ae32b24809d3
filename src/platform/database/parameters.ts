/** Collects the values of a statement that is put together from parts. */
export class Parameters {
  readonly values: unknown[] = [];

  /** Returns the value's placeholder. */
  add(value: unknown): string {
    return `$${this.values.push(value)}`;
  }

  /** The placeholder of a LIKE pattern that finds this text, taken literally, anywhere. */
  containing(text: string): string {
    return this.add(`%${text.replace(/[\\%_]/g, '\\$&')}%`);
  }
}
