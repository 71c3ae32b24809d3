export interface NewsConsent {
  agreedAt: Date;
  agreedOn: 'sign-up' | 'account';
}

export abstract class NewsSubscribers {
  abstract consentOf(userId: string): Promise<NewsConsent | null>;
  /** Agreeing again keeps the first time. */
  abstract add(userId: string, consent: NewsConsent): Promise<void>;
  abstract remove(userId: string): Promise<void>;
}
