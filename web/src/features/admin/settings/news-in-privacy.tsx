import type { ReactNode } from 'react';
import { PrivacyOffer } from './privacy-offer';

const SECTION = [
  '# News by email',
  'We send you news and offers only with your consent to news, which you give when you sign up or on your account page. Every letter has a link that unsubscribes you, and the account page has a switch. Mail about your account and payments still comes.',
  'We keep when and where you agreed, and which letters were sent to you. We may choose who gets a letter by membership or by the ages that you coach. We don’t track whether you open it or follow its links. These records are in the export of your data, and are deleted with your account.',
].join('\n\n');

export function NewsInPrivacy(): ReactNode {
  return (
    <PrivacyOffer
      covered={/consent to news|newsletter/i}
      section={SECTION}
      label="Add a Section on News"
    >
      The site keeps who agreed to news, and which letters they were sent.
    </PrivacyOffer>
  );
}
