import { invalidFields } from '../../../kernel/errors';
import { placeholdersIn, type Template, type TemplateKind, TEMPLATES } from './templates';

export const TEMPLATE_KINDS = Object.keys(TEMPLATES) as TemplateKind[];

export const MAIL_LABELS: Record<TemplateKind | 'message' | 'test', string> = {
  verification: 'Email verification',
  'already-registered': 'Sign-up with a known address',
  'password-reset': 'Password reset',
  'password-changed': 'Password changed',
  'email-change': 'Confirm a new address',
  'email-changed': 'Address changed',
  'pro-welcome': 'Pro welcome',
  'payment-failed': 'Payment failed',
  'subscription-ended': 'Subscription ended',
  digest: 'Weekly digest',
  'admin-new-member': 'To admins: new member',
  'admin-new-subscriber': 'To admins: new subscriber',
  'admin-pays-twice': 'To admins: two subscriptions',
  'admin-sync-failed': 'To admins: sync errors',
  message: 'Message from an admin',
  test: 'Template test',
};

/**
 * The site's name, and whatever the default text uses. So the mails that a stranger can cause never
 * get `name`, which that stranger typed.
 */
export function placeholdersOf(kind: TemplateKind): string[] {
  return [...new Set(['siteName', ...Object.values(TEMPLATES[kind]).flatMap(placeholdersIn)])];
}

export function assertKnownPlaceholders(kind: TemplateKind, template: Template): void {
  const known = placeholdersOf(kind);
  const problems = (['subject', 'body', 'button'] as const).flatMap((field) =>
    placeholdersIn(template[field])
      .filter((name) => !known.includes(name))
      .slice(0, 1)
      .map((name) => ({
        field,
        message: `${field} uses {{${name}}}, which this email does not have. It has ${known.map((it) => `{{${it}}}`).join(', ')}.`,
      })),
  );
  if (problems.length > 0) throw invalidFields(problems);
}

/** Holds only the templates that the owner has changed. */
export abstract class TemplateStore {
  abstract edited(): Promise<Partial<Record<TemplateKind, Template>>>;
  abstract save(kind: TemplateKind, template: Template): Promise<void>;
  abstract remove(kind: TemplateKind): Promise<void>;
}
