/** A locked drill has neither list. */
interface Variations {
  progressions?: readonly string[];
  regressions?: readonly string[];
}

/**
 * The words of a block's variation: 1 is the drill's first progression, and -1 its first regression.
 * Null for 0, which is the drill as written, and where the drill is locked or has no such line.
 */
export function variationText(drill: Variations | null, variation: number): string | null {
  const lines = variation > 0 ? drill?.progressions : drill?.regressions;
  return lines?.[Math.abs(variation) - 1] ?? null;
}
