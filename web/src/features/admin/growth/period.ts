export interface PeriodProps {
  /** Undefined is all time. */
  days?: number;
  /** Ends a sentence: " in the last 30 days", or nothing. */
  during: string;
}
