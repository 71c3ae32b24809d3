/** In percent with one decimal. Null where there is no base. */
export function percentage(part: number, base: number): number | null {
  return base === 0 ? null : Math.round((part * 1000) / base) / 10;
}

export function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}
