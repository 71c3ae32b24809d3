/** Small numbers skip `Intl`, because setting up a locale slows a page's start. */
export function grouped(count: number): string {
  return Number.isInteger(count) && count >= 0 && count < 1000
    ? String(count)
    : count.toLocaleString('en-US');
}

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}
