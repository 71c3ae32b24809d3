import type { ReactNode } from 'react';
import { PrivacyOffer } from './privacy-offer';

const SECTION = [
  '# If you cancel',
  'When you cancel Pro we note the day, and ask you why. You need not answer. If you do, here or on Stripe’s page, we keep your reason and comment, and read them with your email address to improve the site. They are in the export of your data, and are deleted with your account. What you wrote on Stripe’s page also stays with Stripe.',
].join('\n\n');

export function CancellationsInPrivacy(): ReactNode {
  return (
    <PrivacyOffer
      covered={/ask you why|why you cancel|reasons? for cancel/i}
      section={SECTION}
      label="Add a Section on Canceling"
    >
      The site keeps what members say about why they canceled.
    </PrivacyOffer>
  );
}
