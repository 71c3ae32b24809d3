/** Stands for a figure that has no value, such as a rate with no base. */
export const NO_VALUE = '—';

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
}

/** Takes 0 to 100. */
export function formatPercent(value: number | null, { signed = false } = {}): string {
  if (value === null) return NO_VALUE;
  const digits = value.toLocaleString('en-US', {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: signed ? 'exceptZero' : 'auto',
  });
  return `${digits}%`;
}
