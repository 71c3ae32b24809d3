/** Xorshift from a fixed seed. It uses only integers, so every device draws the same series. */
export class Dice {
  private state = 0x9e3779b9 | 0;

  /** 32 random bits. */
  bits(): number {
    let bits = this.state;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return (this.state = bits);
  }

  /** From 0 to `limit` - 1. */
  below(limit: number): number {
    return ((this.bits() >>> 16) * limit) >>> 16;
  }

  oneIn(times: number): boolean {
    return this.below(times) === 0;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
}
