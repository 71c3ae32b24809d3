/** The fields that a partial update really sets. Null is a value; undefined is not. */
export function givenFields<T extends object>(changes: T): Partial<T> {
  return Object.fromEntries(
    Object.entries(changes).filter(([, value]) => value !== undefined),
  ) as Partial<T>;
}
