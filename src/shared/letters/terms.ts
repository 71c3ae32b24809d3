export const SEGMENTS = ['all', 'free', 'pro', 'lapsed', 'age'] as const;
export type SegmentKind = (typeof SEGMENTS)[number];

/** Whom a letter is for. The ages count only for `age`, and null leaves that end open. */
export interface Segment {
  segment: SegmentKind;
  ageMin: number | null;
  ageMax: number | null;
}

export const LETTER_LIMITS = {
  drills: 12,
  perHour: { min: 1, max: 1_000_000 },
} as const;
