import { JobType } from '../../../kernel/jobs';
import type { LinkPurpose } from './account-link';

export const LinkRequested = new JobType<{
  userId: string;
  linkId: string;
  purpose: LinkPurpose;
  email: string;
}>('identity.link-requested');

/** Somebody signed up with the address of an account that already exists. */
export const SignUpRepeated = new JobType<{ userId: string }>('identity.sign-up-repeated');

export const MemberJoined = new JobType<{ userId: string }>('identity.member-joined');

/** The new member ticked the box for news when they signed up. */
export const NewsAgreed = new JobType<{ userId: string; at: string }>('identity.news-agreed');

export const PasswordChanged = new JobType<{ userId: string }>('identity.password-changed');

export const EmailChanged = new JobType<{ userId: string; formerEmail: string }>(
  'identity.email-changed',
);

export const TwoFactorChanged = new JobType<{ userId: string; isOn: boolean }>(
  'identity.two-factor-changed',
);
