import type { Segment } from '../../../shared/letters/terms';

/** The three counts after `members` add up to it. */
export interface AudienceCount {
  members: number;
  recipients: number;
  notAgreed: number;
  /** They agreed, but have not confirmed their address. */
  unverified: number;
}

/** A segment spans members, tiers and teams, so `analytics`, which may read them all, provides this. */
export abstract class AudienceReader {
  abstract count(segment: Segment): Promise<AudienceCount>;
  /** The ids of the segment's members who agreed to news and have confirmed their address. */
  abstract recipients(segment: Segment): Promise<string[]>;
}
