import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../../shared/input/limits';
import type { Segment } from '../../../shared/letters/terms';
import { Members, type User } from '../../identity';
import { Memberships, TierHistory } from '../../membership';
import { TeamRecords } from '../../teams';
import type { MemberSet } from '../domain/letter-recipients';
import { NewsSubscribers } from '../domain/news-subscribers';

/** The three counts after `members` add up to it. */
export interface AudienceCount {
  members: number;
  recipients: number;
  notAgreed: number;
  /** They agreed, but have not confirmed their address. */
  unverified: number;
}

/** Who is in a segment, and which of them may be written to. */
@Injectable()
export class Audiences {
  constructor(
    private readonly subscribers: NewsSubscribers,
    private readonly members: Members,
    private readonly memberships: Memberships,
    private readonly history: TierHistory,
    private readonly teams: TeamRecords,
  ) {}

  async count(segment: Segment): Promise<AudienceCount> {
    await this.history.settleLapsed();
    const set = await this.membersOf(segment);
    const agreed = await this.subscribers.countAmong(set);
    const recipients = await this.subscribers.countAmong(await this.verified(set));
    const members = await this.members.countAmong(set.only, set.except);
    return { members, recipients, notAgreed: members - agreed, unverified: agreed - recipients };
  }

  /** The segment's members whose address is confirmed. */
  async reachable(segment: Segment): Promise<MemberSet> {
    return this.verified(await this.membersOf(segment));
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

  private async verified({ only, except }: MemberSet): Promise<MemberSet> {
    return { only, except: except.concat(await this.members.unverifiedIds()) };
  }

  private async membersOf({ segment, ageMin, ageMax }: Segment): Promise<MemberSet> {
    switch (segment) {
      case 'all':
        return { only: null, except: [] };
      case 'free':
        return { only: null, except: await this.history.onceProAndNow('pro') };
      case 'pro':
        return { only: await this.history.onceProAndNow('pro'), except: [] };
      case 'lapsed':
        return { only: await this.history.onceProAndNow('free'), except: [] };
      case 'age':
        return {
          only: await this.teams.coachesOfAges(ageMin ?? 0, ageMax ?? LIMITS.age),
          except: [],
        };
    }
  }
}
