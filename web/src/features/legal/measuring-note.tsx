import type { ReactNode } from 'react';
import { LegalText } from './legal-text';

const TEXT = `# How we learn what works

On your first visit your browser notes the name of the site that sent you, the campaign tags (utm_) of its link and the page that you opened. The note is no cookie. It stays in your browser, is used for 30 days, and reaches us only if you sign up. No third party is involved.

With your account we keep that note, when you first planned a practice or had a team, when you last used the site, and what led you to Pro, such as a locked drill or a limit. We see these as counts. They are in the export of your data, and are deleted with your account.`;

/** Follows the owner's privacy policy, because the site does this whatever they wrote. */
export function MeasuringNote(): ReactNode {
  return <LegalText text={TEXT} />;
}
