import type { ReactNode } from 'react';
import { PrivacyOffer } from './privacy-offer';

const HEADING = '# Teams and children';

const SECTION = [
  HEADING,
  'A coach may enter a team. For each child we then keep what the coach gives us: a first name or nickname, a shirt number, which practices and matches they came to, and when and where on the pitch they played. Names are optional, and a team can be just a headcount.',
  'On this site, only the team’s head coach and the assistants they invite can see these. They are left out of share links, calendar feeds, emails, our statistics and our admin pages. The coaches’ own devices keep a copy for use without a signal.',
  'A child’s details are erased when the head coach takes them off the roster or deletes the team, or deletes their account without handing the team over. Our backups hold them until those are replaced. To have a child removed, ask the team’s head coach.',
].join('\n\n');

export function TeamsInPrivacy(): ReactNode {
  return (
    // Not "child": a stock policy has that word, to say that nothing is kept about one.
    <PrivacyOffer covered={/roster|attendance/i} section={SECTION} label="Add a Section on Teams">
      Coaches can keep children’s first names, attendance and minutes in their teams.
    </PrivacyOffer>
  );
}
