const ZEROS: number[] = [];

function zeros(count: number): number[] {
  while (ZEROS.length < count) ZEROS.push(0);
  return ZEROS.slice(0, count);
}

/** A set of positions in a list, stored as one bit each, so that sets combine very quickly. */
export class BitSet {
  /** A plain array, because a search makes dozens of sets and typed arrays are slow to allocate. */
  private constructor(private readonly bits: number[]) {}

  static none(listLength: number): BitSet {
    return new BitSet(zeros(Math.ceil(listLength / 32)));
  }

  static where<T>(list: readonly T[], test: (item: T) => boolean): BitSet {
    const places = BitSet.none(list.length);
    places.add(list.flatMap((item, at) => (test(item) ? at : [])));
    return places;
  }

  get size(): number {
    let size = 0;
    for (let rest of this.bits) for (; rest !== 0; rest &= rest - 1) size += 1;
    return size;
  }

  get isEmpty(): boolean {
    return !this.meets(this);
  }

  has(at: number): boolean {
    return ((this.bits[at >> 5] ?? 0) & (1 << (at & 31))) !== 0;
  }

  meets({ bits }: BitSet): boolean {
    for (let n = 0; n < bits.length; n += 1) if ((this.bits[n] ?? 0) & (bits[n] ?? 0)) return true;
    return false;
  }

  /** The only method that changes a set. */
  add(places: BitSet | ArrayLike<number>): void {
    const { bits } = this;
    if (places instanceof BitSet) {
      for (let n = 0; n < bits.length; n += 1) bits[n] = (bits[n] ?? 0) | (places.bits[n] ?? 0);
      return;
    }
    for (let n = 0; n < places.length; n += 1) {
      const at = places[n] ?? 0;
      bits[at >> 5] = (bits[at >> 5] ?? 0) | (1 << (at & 31));
    }
  }

  and(other: BitSet): BitSet {
    const bits = this.bits.slice();
    for (let n = 0; n < bits.length; n += 1) bits[n] = (bits[n] ?? 0) & (other.bits[n] ?? 0);
    return new BitSet(bits);
  }

  or(other: BitSet): BitSet {
    const both = new BitSet(this.bits.slice());
    both.add(other);
    return both;
  }

  without(other: BitSet): BitSet {
    const bits = this.bits.slice();
    for (let n = 0; n < bits.length; n += 1) bits[n] = (bits[n] ?? 0) & ~(other.bits[n] ?? 0);
    return new BitSet(bits);
  }

  filter(test: (at: number) => boolean): BitSet {
    const bits = this.bits.slice();
    for (let n = 0; n < bits.length; n += 1) {
      for (let rest = bits[n] ?? 0; rest !== 0; rest &= rest - 1) {
        const lowest = rest & -rest;
        if (!test(n * 32 + 31 - Math.clz32(lowest))) bits[n] = (bits[n] ?? 0) ^ lowest;
      }
    }
    return new BitSet(bits);
  }

  /** The first `count` positions that pass the test. It stops testing once it has them. */
  first(count: number, test: (at: number) => boolean): number[] {
    const found: number[] = [];
    for (let n = 0; n < this.bits.length && found.length < count; n += 1) {
      for (let rest = this.bits[n] ?? 0; rest !== 0 && found.length < count; rest &= rest - 1) {
        const at = n * 32 + 31 - Math.clz32(rest & -rest);
        if (test(at)) found.push(at);
      }
    }
    return found;
  }
}
