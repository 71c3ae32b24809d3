import { type FieldError, invalidFields } from '../../../kernel/errors';
import { placeholdersIn, type Template, type TemplateKind, TEMPLATES } from './templates';

export const TEMPLATE_KINDS = Object.keys(TEMPLATES) as TemplateKind[];

export const MAIL_LABELS: Record<TemplateKind | 'message' | 'test', string> = {
  verification: 'Email verification',
  'already-registered': 'Sign-up with a known address',
  'password-reset': 'Password reset',
  'password-changed': 'Password changed',
  'two-factor-on': 'Two-step sign-in turned on',
  'two-factor-off': 'Two-step sign-in turned off',
  'email-change': 'Confirm a new address',
  'email-changed': 'Address changed',
  'pro-welcome': 'Pro welcome',
  'trial-started': 'Trial welcome',
  'trial-ending': 'Trial ends soon',
  'trial-payment-failed': 'Payment after a trial failed',
  'payment-failed': 'Payment failed',
  'pro-paused': 'Pro paused: payment overdue',
  'payment-returned': 'Pro paused: bank payment failed',
  'first-payment-failed': 'First payment failed',
  'payment-disputed': 'Pro paused: payment disputed',
  'subscription-on-hold': 'Pro paused: subscription on hold',
  'pro-resumed': 'Pro is back',
  'subscription-ended': 'Subscription ended',
  digest: 'Weekly digest',
  'practice-reminder': 'Practice reminder',
  'admin-new-member': 'To admins: new member',
  'admin-new-trial': 'To admins: new trial',
  'admin-new-subscriber': 'To admins: new subscriber',
  'admin-pays-twice': 'To admins: two subscriptions',
  'admin-dispute': 'To admins: disputed payment',
  'admin-dispute-no-member': 'To admins: disputed payment of a deleted member',
  'admin-sync-failed': 'To admins: sync errors',
  message: 'Message from an admin',
  test: 'Template test',
};

/**
 * A template may use the site's name and the placeholders of its default text. So mails that a
 * stranger can trigger never get `name`, which the stranger typed.
 */
export function placeholdersOf(kind: TemplateKind | 'message'): string[] {
  if (kind === 'message') return ['siteName', 'name', 'email'];
  return [...new Set(['siteName', ...Object.values(TEMPLATES[kind]).flatMap(placeholdersIn)])];
}

/** Whatever may be meant as a placeholder: `{{name}}`, and also `{{first name}}`, `{{name}` or `{name}`. */
const BRACES = /\{+[^{}\n]{0,40}\}+|\{{2,}\w{0,40}|\w{0,40}\}{2,}/g;

/**
 * The first placeholder that would not be filled in. Single braces around unknown words are plain
 * text.
 */
function firstUnfilled(text: string, known: string[]): string | undefined {
  return text.match(BRACES)?.find((braces) => {
    const isKnown = known.includes(braces.replace(/[{}]/g, '').trim());
    return isKnown ? !/^\{\{[^{}]+\}\}$/.test(braces) : /\{\{|\}\}/.test(braces);
  });
}

export function placeholderProblems(
  kind: TemplateKind | 'message',
  words: Partial<Template>,
): FieldError[] {
  const known = placeholdersOf(kind);
  return (['subject', 'body', 'button'] as const).flatMap((field) => {
    const unfilled = firstUnfilled(words[field] ?? '', known);
    if (unfilled === undefined) return [];
    return {
      field,
      message: `${field} uses ${unfilled}, which this email does not have. It has ${known.map((it) => `{{${it}}}`).join(', ')}.`,
    };
  });
}

export function assertKnownPlaceholders(
  kind: TemplateKind | 'message',
  words: Partial<Template>,
): void {
  const problems = placeholderProblems(kind, words);
  if (problems.length > 0) throw invalidFields(problems);
}

/** Holds only the templates that the owner has changed. */
export abstract class TemplateStore {
  abstract edited(): Promise<Partial<Record<TemplateKind, Template>>>;
  abstract save(kind: TemplateKind, template: Template): Promise<void>;
  abstract remove(kind: TemplateKind): Promise<void>;
}
