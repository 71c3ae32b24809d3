/** Plain text with `{{placeholders}}`. Blank lines separate paragraphs. */
export interface Template {
  subject: string;
  body: string;
  button: string;
}

const IGNORE = 'If this was not you, you can ignore this email.';
const PRO_IS_PAUSED = 'Your {{siteName}} Pro is paused';
const NOT_PAID = 'Your {{siteName}} payment did not go through';

// A mail that a stranger can send to any address must contain nothing that the stranger typed.
export const TEMPLATES = {
  verification: {
    subject: 'Confirm your email for {{siteName}}',
    body: `Confirm your email to finish creating your {{siteName}} account. The link works for 24 hours.\n\n${IGNORE}`,
    button: 'Confirm my email',
  },
  'already-registered': {
    subject: 'You already have a {{siteName}} account',
    body: `Someone tried to sign up with this address, but it already has an account. Sign in with your password, or reset it on the sign-in page.\n\n${IGNORE} Nothing has changed.`,
    button: 'Sign in',
  },
  'password-reset': {
    subject: 'Reset your password for {{siteName}}',
    body: `Choose a new password for your {{siteName}} account. The link works for one hour.\n\n${IGNORE} Your password stays as it is.`,
    button: 'Choose a new password',
  },
  'password-changed': {
    subject: 'Your {{siteName}} password was changed',
    body: 'Hi {{name}},\n\nYour password was changed, and your other devices were signed out.\n\nIf this was not you, reset your password now on the sign-in page.',
    button: 'Go to sign-in',
  },
  'two-factor-on': {
    subject: 'Two-step sign-in was turned on for your {{siteName}} account',
    body: 'Hi {{name}},\n\nTwo-step sign-in was turned on for your account, and your other devices were signed out. Signing in takes a code from your authenticator app. Keep your recovery codes where you can reach them without your phone.\n\nIf this was not you, someone knows your password. Ask the owner of {{siteName}} to turn it off, and then reset your password.',
    button: 'See my account',
  },
  'two-factor-off': {
    subject: 'Two-step sign-in was turned off for your {{siteName}} account',
    body: 'Hi {{name}},\n\nTwo-step sign-in was turned off for your account. The codes in your authenticator app and your recovery codes no longer work. You can set it up again on your account page.\n\nIf you neither did this nor asked for it, change your password now.',
    button: 'See my account',
  },
  'email-change': {
    subject: 'Confirm your new email for {{siteName}}',
    body: `Confirm that your {{siteName}} account should use this address from now on. The link works for 24 hours.\n\n${IGNORE}`,
    button: 'Use this address',
  },
  'email-changed': {
    subject: 'Your {{siteName}} email was changed',
    body: 'Hi {{name}},\n\nYour account now uses {{email}} instead of this address.\n\nIf this was not you, reply to this email at once.',
    button: 'Open {{siteName}}',
  },
  'pro-welcome': {
    subject: 'Welcome to {{siteName}} Pro',
    body: "Hi {{name}},\n\nYou're Pro! Every drill is now open to you, with unlimited PDF downloads and collections for your favorites. Your teams get their whole seasons, and you can invite assistants.\n\nYou can manage your membership at any time on your account page. Thank you for your support.",
    button: 'Browse the drills',
  },
  'trial-started': {
    subject: 'Your {{siteName}} Pro trial has started',
    body: "Hi {{name}},\n\nYou're Pro! Every drill is now open to you, with unlimited PDF downloads and collections for your favorites. Your teams get their whole seasons, and you can invite assistants.\n\nYour free trial ends on {{trialEnd}}. You will then be charged {{amount}}, and Pro renews every {{interval}}. To pay nothing, cancel before then on your account page.",
    button: 'Browse the drills',
  },
  'trial-ending': {
    subject: 'Your {{siteName}} Pro trial ends on {{date}}',
    body: 'Hi {{name}},\n\nYour free trial ends on {{trialEnd}}. You will then be charged {{amount}}, and Pro renews every {{interval}} until you cancel.\n\nTo keep Pro, you need do nothing. To pay nothing, cancel before then on your account page. Your teams, seasons and plans stay yours either way.',
    button: 'Manage my subscription',
  },
  'trial-payment-failed': {
    subject: 'Your first {{siteName}} payment failed',
    body: 'Hi {{name}},\n\nYour free trial has ended, and we could not collect your first payment. You keep Pro until {{date}}.\n\nTo keep it going, update your card before then. If you want to stop, cancel the subscription, or the payment may be tried again. You can do both from your account page.',
    button: 'Update my card or cancel',
  },
  'payment-failed': {
    subject: 'Your {{siteName}} payment failed',
    body: 'Hi {{name}},\n\nWe could not collect your Pro renewal. You keep Pro until {{date}}.\n\nPlease update your card before then to keep it going.',
    button: 'Update my card',
  },
  'pro-paused': {
    subject: PRO_IS_PAUSED,
    body: 'Hi {{name}},\n\nWe could not collect your payment, so Pro is paused. Your subscription has not ended, and the payment may be tried again.\n\nTo get Pro back, update your card and pay the open invoice. If you want to stop, cancel the subscription. You can do both from your account page.',
    button: 'Update my card or cancel',
  },
  'payment-returned': {
    subject: NOT_PAID,
    body: 'Hi {{name}},\n\nYour payment did not go through, so Pro is paused. Your subscription has not ended, and can be charged again when it renews.\n\nTo get Pro back, start a new subscription with another payment method, which replaces this one. If you want to stop, cancel the subscription. You can do both from your account page.',
    button: 'See my account',
  },
  'first-payment-failed': {
    subject: NOT_PAID,
    body: 'Hi {{name}},\n\nYour payment for Pro did not go through, so your subscription did not start and will not be charged.\n\nYou can subscribe again with another payment method.',
    button: 'Try again',
  },
  'payment-disputed': {
    subject: PRO_IS_PAUSED,
    body: 'Hi {{name}},\n\nYour bank has taken back your last payment because it is disputed, so Pro is paused. If that is a mistake, ask your bank to withdraw the dispute.\n\nYour subscription has not ended, and can be charged again when it renews. You can cancel it from your account page.',
    button: 'See my account',
  },
  'subscription-on-hold': {
    subject: PRO_IS_PAUSED,
    body: 'Hi {{name}},\n\nYour subscription is on hold, so Pro is paused. It has not ended: if it is resumed, it is charged again and Pro comes back.\n\nYou can cancel it from your account page.',
    button: 'See my account',
  },
  'pro-resumed': {
    subject: 'Your {{siteName}} Pro is back',
    body: 'Hi {{name}},\n\nYour subscription is in order again, and Pro is back. Every drill is open to you. Thank you for your support.',
    button: 'Browse the drills',
  },
  'subscription-ended': {
    subject: 'Your {{siteName}} Pro subscription has ended',
    body: 'Hi {{name}},\n\nYour Pro subscription has ended. Your account, favorites and collections are still here, and so are all the free drills.\n\nYou can come back to Pro whenever you like.',
    button: 'See my account',
  },
  digest: {
    subject: 'New drills on {{siteName}}',
    body: 'Hi {{name}},\n\nHere is what is new in the library.',
    button: 'Open the library',
  },
  // The owner reads subjects in the mail log, so this one leaves out the team.
  'practice-reminder': {
    subject: '{{siteName}}: practice today at {{time}}',
    body: 'Hi {{name}},\n\nToday is practice day for {{teamName}}: {{time}}, for {{minutes}} minutes.\n\nTopic: {{topic}}\nAim: {{aim}}\n\n{{whatToBring}}',
    button: 'Open the practice',
  },
  'admin-new-member': {
    subject: 'New member on {{siteName}}',
    body: '{{memberName}} ({{memberEmail}}) has created a free account.',
    button: 'See this member',
  },
  'admin-new-trial': {
    subject: 'New Pro trial on {{siteName}}',
    body: '{{memberName}} ({{memberEmail}}) has started a free trial of Pro. Unless they cancel, they will be charged {{amount}} on {{date}}.',
    button: 'See this member',
  },
  'admin-new-subscriber': {
    subject: 'New Pro subscriber on {{siteName}}',
    body: '{{memberName}} ({{memberEmail}}) has subscribed to Pro (tier Basic).',
    button: 'See this member',
  },
  'admin-pays-twice': {
    subject: 'A {{siteName}} member has two subscriptions',
    body: '{{memberName}} ({{memberEmail}}) has more than one live subscription, and each will be charged again.\n\nCancel the extra one on their page, and refund it in Stripe. They stay Pro while one remains.',
    button: 'See this member',
  },
  'admin-dispute': {
    subject: 'A {{siteName}} payment is disputed',
    body: "{{memberName}} ({{memberEmail}}) has questioned a payment with their bank. Their page shows the amount, the reason and any deadline. Answer in Stripe's dashboard before then, or you lose the dispute.\n\nIf the bank has taken back their latest payment, their subscription gives no Pro until you win or they pay again. The site does not cancel the subscription; End Pro on their page does.",
    button: 'See this member',
  },
  'admin-dispute-no-member': {
    subject: 'A {{siteName}} payment is disputed',
    body: "Somebody has questioned a payment of {{amount}} for Pro with their bank. No account on the site belongs to that Stripe customer, which is what happens when a member deletes theirs.\n\nSearch Stripe's dashboard for {{dispute}} to see who paid, the reason and any deadline. Answer there before then, or you lose the dispute.",
    button: 'Open the site’s dashboard',
  },
  'admin-sync-failed': {
    subject: "Last night's billing sync on {{siteName}} had errors",
    body: 'Stripe could not be read for {{errors}} of your customers. They keep their tier and are being tried again.\n\nIf this happens again tomorrow, check your Stripe key.',
    button: 'Open the dashboard',
  },
} satisfies Record<string, Template>;

export type TemplateKind = keyof typeof TEMPLATES;

/** An admin's message to a member, and their test of a draft, bring their own words. */
export type MailKind = TemplateKind | 'message' | 'test';

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

export function placeholdersIn(text: string): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => name);
}

/** Fills each placeholder once, so that a value which looks like one stays text. */
export function fill(text: string, values: Readonly<Record<string, string>>): string {
  return text.replace(PLACEHOLDER, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : placeholder,
  );
}

export function valuesOfReader(reader: {
  fullName: string;
  email: string;
}): Record<string, string> {
  // An imported account may have no name.
  return { name: reader.fullName || 'there', email: reader.email };
}
