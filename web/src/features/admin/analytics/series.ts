/** One figure of each row. */
export interface Column<Row> {
  label: string;
  value: (row: Row) => number | null;
  format: (value: number) => string;
}

/** A column that is also drawn. Bars stack. */
export interface Series<Row> extends Column<Row> {
  shape: 'bar' | 'line' | 'area';
  color: string;
}

export const COLORS = {
  green: 'var(--color-primary)',
  red: 'var(--color-destructive)',
  // For bars that a line runs over.
  softGreen: 'color-mix(in oklab, var(--color-primary) 55%, var(--color-card))',
  softRed: 'color-mix(in oklab, var(--color-destructive) 60%, var(--color-card))',
  ink: 'var(--color-foreground)',
  // The Pro badge's gold is too pale for a mark on white.
  gold: 'color-mix(in oklab, var(--color-pro) 72%, var(--color-warning))',
};
