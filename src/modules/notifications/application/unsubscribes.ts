import { Injectable } from '@nestjs/common';
import { AppError } from '../../../kernel/errors';
import { Signer } from '../../../kernel/signer';
import { DigestSubscribers } from '../domain/digest';
import { NewsSubscribers } from '../domain/news-subscribers';
import { ReminderSubscribers } from '../domain/reminder-subscribers';

/** A token that names no list is the digest's. */
type List = 'practices' | 'news';

export interface UnsubscribeLinks {
  /** For the reader. */
  page: string;
  /** For their mail program. */
  oneClick: string;
}

function pagePath(token: string, list: string | undefined): string {
  return `/unsubscribe#token=${encodeURIComponent(token)}${list ? `&list=${list}` : ''}`;
}

/** The links that stop one kind of mail. They never expire: people unsubscribe from old mail too. */
@Injectable()
export class Unsubscribes {
  constructor(
    private readonly digest: DigestSubscribers,
    private readonly reminders: ReminderSubscribers,
    private readonly news: NewsSubscribers,
    private readonly signer: Signer,
  ) {}

  linksFor(siteUrl: string, userId: string, list?: List): UnsubscribeLinks {
    const token = this.signer.sign('unsubscribe', { sub: userId, ...(list && { list }) });
    return {
      page: siteUrl + pagePath(token, list),
      oneClick: `${siteUrl}/api/mail/unsubscribe?token=${token}`,
    };
  }

  /** The page is told which mail it asks about. Only the token decides which is stopped. */
  pageFor(token: string): string {
    return pagePath(token, this.signer.verify('unsubscribe', token)?.list);
  }

  async follow(token: string): Promise<void> {
    const { sub, list } = this.signer.verify('unsubscribe', token) ?? {};
    if (!sub) throw new AppError('link_invalid', 'This unsubscribe link is not complete.');
    if (list === 'news') await this.news.remove(sub);
    else await (list === 'practices' ? this.reminders : this.digest).remove(sub);
  }
}
