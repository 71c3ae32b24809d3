import { Injectable } from '@nestjs/common';
import { AppError } from '../../../kernel/errors';
import { Signer } from '../../../kernel/signer';
import { DigestSubscribers } from '../domain/digest';
import { ReminderSubscribers } from '../domain/reminder-subscribers';

/** A token that names no list is the digest's. */
const PRACTICES = 'practices';

export interface UnsubscribeLinks {
  /** For the reader. */
  page: string;
  /** For their mail program. */
  oneClick: string;
}

/** The links that stop one kind of mail. They never expire: people unsubscribe from old mail too. */
@Injectable()
export class Unsubscribes {
  constructor(
    private readonly digest: DigestSubscribers,
    private readonly reminders: ReminderSubscribers,
    private readonly signer: Signer,
  ) {}

  linksFor(siteUrl: string, userId: string, list?: typeof PRACTICES): UnsubscribeLinks {
    const token = this.signer.sign('unsubscribe', { sub: userId, ...(list && { list }) });
    return {
      page: siteUrl + this.pageFor(token),
      oneClick: `${siteUrl}/api/mail/unsubscribe?token=${token}`,
    };
  }

  /** The page is told which mail it asks about. Only the token decides which is stopped. */
  pageFor(token: string): string {
    const isForPractices = this.signer.verify('unsubscribe', token)?.list === PRACTICES;
    const list = isForPractices ? `&list=${PRACTICES}` : '';
    return `/unsubscribe#token=${encodeURIComponent(token)}${list}`;
  }

  async follow(token: string): Promise<void> {
    const { sub, list } = this.signer.verify('unsubscribe', token) ?? {};
    if (!sub) throw new AppError('link_invalid', 'This unsubscribe link is not complete.');
    await (list === PRACTICES ? this.reminders : this.digest).remove(sub);
  }
}
