// Demo mail, and searches that found nothing.
import { DAY } from '../../kernel/clock';
import type { SeededRandom } from './seeded-random';
import type { DemoMember } from './members';

const MISSED =
  'goalkeeper handling, corner kicks, throw-ins, futsal, penalties, free kicks, offside trap, ' +
  'juggling, agility poles, volleys, walking soccer, back three, tryouts, stretching';

/** The mail that the members would have had. None is queued, so none is ever sent. */
export function* demoMail(
  random: SeededRandom,
  members: DemoMember[],
  site: string,
): Generator<object> {
  for (const { id, email, createdAt, emailVerifiedAt, subscriptions } of members) {
    const mail = (kind: string, subject: string, at: Date, failed = false): object => ({
      id: random.uuid(),
      occasion: `${kind} demo ${id}`,
      userId: id,
      kind,
      details: {},
      recipient: email,
      subject,
      status: failed ? 'failed' : 'sent',
      attempts: 1,
      error: failed ? '550 No such mailbox (demo data)' : null,
      createdAt: at,
      sentAt: failed ? null : at,
    });
    const bounced = !emailVerifiedAt && random.happens(0.25);
    yield mail('verification', `Confirm your email for ${site}`, createdAt, bounced);
    const first = subscriptions.at(-1);
    if (first) yield mail('pro-welcome', `Welcome to ${site} Pro`, first.startedAt);
    if (first?.cancelAt && first.hasEnded())
      yield mail('subscription-ended', `Your ${site} Pro subscription has ended`, first.cancelAt);
  }
}

export function demoMissedSearches(random: SeededRandom, members: number, now: number): object[] {
  return MISSED.split(', ')
    .map((query, index) => ({
      query,
      count: Math.round((members * (0.04 + random.next() * 0.02)) / (index + 1)),
      lastDay: new Date(now - random.between(0, index) * DAY).toISOString().slice(0, 10),
    }))
    .filter(({ count }) => count > 0);
}
