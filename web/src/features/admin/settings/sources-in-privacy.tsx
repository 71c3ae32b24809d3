import type { ReactNode } from 'react';
import { PrivacyOffer } from './privacy-offer';

const SECTION = [
  '# How we learn what works',
  'On your first visit your browser notes the name of the site that sent you, the campaign tags (utm_) of its link and the page that you opened. The note is not a cookie. It stays in your browser’s storage, is used for 30 days, and reaches us only if you sign up. No third party is involved.',
  'With your account we keep that note, when you first planned a practice or had a team, when you last used the site, and what led you to Pro, such as a locked drill or a limit. Our reports show these as counts. They are in the export of your data, and are deleted with your account.',
].join('\n\n');

export function SourcesInPrivacy(): ReactNode {
  return (
    <PrivacyOffer
      covered={/utm_|campaign tags/i}
      section={SECTION}
      label="Add a Section on Sources"
    >
      The site keeps where each member came from, and what led them to Pro.
    </PrivacyOffer>
  );
}
