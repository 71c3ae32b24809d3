/** How a chart names its periods: briefly on the axis, and in full elsewhere. */
export interface Period<Row> {
  heading: string;
  tick: (row: Row) => string;
  name: (row: Row) => string;
}

function writer(timeZone: string, options: Intl.DateTimeFormatOptions): (iso: string) => string {
  const format = new Intl.DateTimeFormat('en-US', { ...options, timeZone });
  return (iso) => format.format(new Date(iso));
}

// 'YYYY-MM' is already a local month, and parses as UTC.
const shortMonth = writer('UTC', { month: 'short' });
const monthAndYear = writer('UTC', { month: 'short', year: 'numeric' });

export const MONTHS: Period<{ month: string }> = {
  heading: 'Month',
  tick: ({ month }) => shortMonth(month),
  name: ({ month }) => monthAndYear(month),
};

type Bucket = Period<{ start: string }>;

export function days(timeZone: string, tickAs: 'date' | 'weekday'): Bucket {
  const date = { month: 'short', day: 'numeric' } as const;
  const tick = writer(timeZone, tickAs === 'date' ? date : { weekday: 'short' });
  const name = writer(timeZone, { weekday: 'short', ...date });
  return { heading: 'Day', tick: ({ start }) => tick(start), name: ({ start }) => name(start) };
}

export function hours(timeZone: string): Bucket {
  const tick = writer(timeZone, { hour: 'numeric' });
  const name = writer(timeZone, { weekday: 'short', hour: 'numeric', minute: '2-digit' });
  return { heading: 'Hour', tick: ({ start }) => tick(start), name: ({ start }) => name(start) };
}
