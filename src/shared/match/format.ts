export interface MatchFormat {
  /** Players a side, with the keeper. */
  onField: number;
  hasKeeper: boolean;
  periods: number;
  periodMinutes: number;
  shiftsPerPeriod: number;
}

export const FORMAT_LIMITS = {
  onField: { min: 3, max: 11 },
  periods: { min: 1, max: 8 },
  periodMinutes: { min: 1, max: 120 },
  shiftsPerPeriod: { min: 1, max: 32 },
  /** In the whole match. The solver keeps a player's shifts in the bits of one integer. */
  shifts: 32,
} as const;

/** The time from one planned change to the next. */
export interface ShiftTime {
  /** From 0, through the whole match. */
  index: number;
  /** From 0. */
  period: number;
  /** In match minutes, which leave out the breaks. May be a fraction, as may `minutes`. */
  start: number;
  minutes: number;
}

/** US Soccer's sides for the age, where U10 is age 9. Leagues differ on the rest. */
export function formatForAge(age: number): MatchFormat {
  if (age <= 7)
    return { onField: 4, hasKeeper: false, periods: 4, periodMinutes: 10, shiftsPerPeriod: 2 };
  const halves = { hasKeeper: true, periods: 2, shiftsPerPeriod: 3 };
  if (age <= 9) return { ...halves, onField: 7, periodMinutes: 25 };
  if (age <= 11) return { ...halves, onField: 9, periodMinutes: 30 };
  if (age <= 13) return { ...halves, onField: 11, periodMinutes: 35 };
  return { ...halves, onField: 11, periodMinutes: age <= 15 ? 40 : 45 };
}

export const matchMinutes = (format: MatchFormat): number => format.periods * format.periodMinutes;

export const shiftMinutes = (format: MatchFormat): number =>
  format.periodMinutes / format.shiftsPerPeriod;

export function shiftTimes(format: MatchFormat): ShiftTime[] {
  const { periods, periodMinutes, shiftsPerPeriod } = format;
  return Array.from({ length: periods * shiftsPerPeriod }, (_, index) => ({
    index,
    period: Math.floor(index / shiftsPerPeriod),
    start: (index * periodMinutes) / shiftsPerPeriod,
    minutes: shiftMinutes(format),
  }));
}

const NUMBER_NAMES = [
  ['onField', 'Players a side'],
  ['periods', 'Periods'],
  ['periodMinutes', 'Minutes in a period'],
  ['shiftsPerPeriod', 'Shifts in a period'],
] as const;

/** What puts a format outside the limits, or null. */
export function formatError(
  format: MatchFormat,
): { field: keyof MatchFormat; message: string } | null {
  for (const [field, name] of NUMBER_NAMES) {
    const { min, max } = FORMAT_LIMITS[field];
    const value = format[field];
    if (!Number.isInteger(value) || value < min || value > max)
      return { field, message: `${name} must be a whole number from ${min} to ${max}.` };
  }
  const most = Math.floor(FORMAT_LIMITS.shifts / format.periods);
  if (format.shiftsPerPeriod <= most) return null;
  return {
    field: 'shiftsPerPeriod',
    message: `A match has at most ${FORMAT_LIMITS.shifts} shifts, so ${format.periods} periods can have ${most} each.`,
  };
}
