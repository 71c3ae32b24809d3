/** A set of shifts, one bit for each. Bit 0 is the first shift that is being planned. */
export type Shifts = number;

export const only = (shift: number): Shifts => 1 << shift;

export const has = (shifts: Shifts, shift: number): boolean => ((shifts >>> shift) & 1) === 1;

/** From `first` to `last`, with both. */
export const span = (first: number, last: number): Shifts => (-1 << first) & (-1 >>> (31 - last));

export const earliest = (shifts: Shifts): Shifts => shifts & -shifts;

export const shiftsWhere = <T>(list: readonly T[], test: (item: T) => boolean): Shifts =>
  list.reduce<Shifts>((shifts, item, at) => (test(item) ? shifts | only(at) : shifts), 0);

/** Adds the bits up in pairs, then fours, then bytes. */
export function count(shifts: Shifts): number {
  const pairs = (shifts - ((shifts >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
