import type { Conversions, Named, SignUps } from './journey-figures';
import { percentage, sum } from './rates';

const LISTED = 20;

export interface SourceFigures extends Conversions {
  signUps: number;
  /** Subscribers in percent of sign-ups. */
  rate: number | null;
}

/** Every member is in exactly one item or one of the three rests. */
export interface Sources {
  items: (SourceFigures & { name: string })[];
  others: SourceFigures;
  none: SourceFigures;
  unknown: SourceFigures;
}

type Counts = Omit<SourceFigures, 'rate'>;

function together(rows: readonly Counts[]): SourceFigures {
  const total = (figure: keyof Counts): number => sum(rows, (row) => row[figure]);
  return {
    signUps: total('signUps'),
    trials: total('trials'),
    subscribers: total('subscribers'),
    payingNow: total('payingNow'),
    rate: percentage(total('subscribers'), total('signUps')),
  };
}

export function rankSources(
  joined: readonly SignUps[],
  conversions: readonly (Named & Conversions)[],
): Sources {
  const converted = new Map(conversions.map((row) => [row.name, row]));
  const rows = joined.map(({ name, signUps }) => {
    const { trials = 0, subscribers = 0, payingNow = 0 } = converted.get(name) ?? {};
    return { name, signUps, trials, subscribers, payingNow };
  });
  const named = rows.filter((row): row is Counts & { name: string } => Boolean(row.name));
  // Of thousands of first pages, only those with enough subscribers are worth sorting.
  const counts = Int32Array.from(conversions, ({ name, subscribers }) => (name ? subscribers : 0));
  const least = counts.sort().at(-LISTED) ?? 0;
  const listed = new Set(
    named
      .filter(({ subscribers }) => subscribers >= least)
      .sort(
        (a, b) =>
          b.subscribers - a.subscribers || b.signUps - a.signUps || (a.name < b.name ? -1 : 1),
      )
      .slice(0, LISTED),
  );
  return {
    items: [...listed].map((row) => ({ name: row.name, ...together([row]) })),
    others: together(named.filter((row) => !listed.has(row))),
    none: together(rows.filter(({ name }) => name === '')),
    unknown: together(rows.filter(({ name }) => name === null)),
  };
}
