import { Injectable } from '@nestjs/common';
import type { Segment } from '../../../shared/letters/terms';
import type { User } from '../../identity';
import { Memberships, TierHistory } from '../../membership';
import { type AudienceCount, AudienceReader } from '../domain/audience';
import { NewsSubscribers } from '../domain/news-subscribers';

/** Who is in a segment, and which of them may be written to. */
@Injectable()
export class Audiences {
  constructor(
    private readonly reader: AudienceReader,
    private readonly subscribers: NewsSubscribers,
    private readonly memberships: Memberships,
    private readonly history: TierHistory,
  ) {}

  async count(segment: Segment): Promise<AudienceCount> {
    await this.history.settleLapsed();
    return this.reader.count(segment);
  }

  recipients(segment: Segment): Promise<string[]> {
    return this.reader.recipients(segment);
  }

  /** Asked just before each mail, since a letter may take days. Null if it should go. */
  async reasonToSkip({ segment }: Segment, { id, emailVerifiedAt }: User): Promise<string | null> {
    if (!emailVerifiedAt) return 'The address is not confirmed.';
    if (segment === 'free' || segment === 'lapsed' || segment === 'pro') {
      const isPro = (await this.memberships.tierOf(id)) === 'pro';
      if (isPro !== (segment === 'pro'))
        return isPro ? 'The member is Pro now.' : 'The member is no longer Pro.';
    }
    return (await this.subscribers.consentOf(id)) ? null : 'The member has unsubscribed.';
  }
}
