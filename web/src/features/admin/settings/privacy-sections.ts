// What the site keeps that a stock privacy policy doesn't mention, each with a suggested text.

export interface PrivacySection {
  subject: string;
  /** Matches a policy that speaks of the subject already. */
  covered: RegExp;
  /** Follows "It keeps". */
  kept: string;
  /** A heading, then paragraphs. */
  text: string[];
}

export const PRIVACY_SECTIONS: PrivacySection[] = [
  {
    subject: 'Teams',
    // Not "child": a stock policy has that word, to say that nothing is kept about one.
    covered: /roster|attendance/i,
    kept: 'children’s first names, attendance and minutes, in coaches’ teams',
    text: [
      '# Teams and children',
      'A coach may enter a team. For each child we then keep what the coach gives us: a first name or nickname, a shirt number, which practices and matches they came to, and when and where on the pitch they played. Names are optional, and a team can be just a headcount.',
      'On this site, only the team’s head coach and the assistants they invite can see these. They are left out of share links, calendar feeds, emails, our statistics and our admin pages. The coaches’ own devices keep a copy for use without a signal.',
      'A child’s details are erased when the head coach takes them off the roster or deletes the team, or deletes their account without handing the team over. Our backups hold them until those are replaced. To have a child removed, ask the team’s head coach.',
    ],
  },
  {
    subject: 'Devices',
    covered: /signed-in devices|two-step/i,
    kept: 'the browser and system of each sign-in',
    text: [
      '# Your signed-in devices',
      'For each sign-in we keep the name of the browser and its system, such as “Safari on iPhone”, and when it began and was last used, so that you can spot one that is not yours. We keep no network address or location with it. It is erased when that device is signed out, or after 120 days without use.',
      'If you turn on two-step sign-in, we keep the key that we share with your authenticator app, and your recovery codes in a form that can’t be read back. They are erased when it is turned off, or with your account.',
    ],
  },
  {
    subject: 'Sources',
    covered: /utm_|campaign tags/i,
    kept: 'where each member came from, and what led them to Pro',
    text: [
      '# How we learn what works',
      'On your first visit your browser notes the name of the site that sent you, the campaign tags (utm_) of its link and the page that you opened. The note is not a cookie. It stays in your browser’s storage, is used for 30 days, and reaches us only if you sign up. No third party is involved.',
      'With your account we keep that note, when you first planned a practice or had a team, when you last used the site, and what led you to Pro, such as a locked drill or a limit. Our reports show these as counts. They are in the export of your data, and are deleted with your account.',
    ],
  },
  {
    subject: 'Canceling',
    covered: /ask you why|why you cancel|reasons? for cancel/i,
    kept: 'what members say about why they canceled',
    text: [
      '# If you cancel',
      'When you cancel Pro we note the day, and ask you why. You need not answer. If you do, here or on Stripe’s page, we keep your reason and comment, and read them with your email address to improve the site. They are in the export of your data, and are deleted with your account. What you wrote on Stripe’s page also stays with Stripe.',
    ],
  },
  {
    subject: 'News',
    covered: /consent to news|newsletter/i,
    kept: 'who agreed to news, and which letters they were sent',
    text: [
      '# News by email',
      'We send you news and offers only with your consent to news, which you give when you sign up or on your account page. Every letter has a link that unsubscribes you, and the account page has a switch. Mail about your account and payments still comes.',
      'We keep when and where you agreed, and which letters were sent to you. We may choose who gets a letter by membership or by the ages that you coach. We don’t track whether you open it or follow its links. These records are in the export of your data, and are deleted with your account.',
    ],
  },
];
