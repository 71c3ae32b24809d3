import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { Jobs } from '../../../kernel/jobs';
import { hashSecret } from '../../../kernel/secrets';
import { Transactions } from '../../../kernel/transactions';
import type { Origin } from '../../../shared/growth/origin';
import { localRedirect } from '../../../shared/input/links';
import { Settings } from '../../settings';
import { AccountLink, AccountLinks, type SignUp } from '../domain/account-link';
import { MemberJoined, NewsAgreed, SignUpRepeated } from '../domain/events';
import { HostedIds } from '../domain/hosted-account';
import { PasswordHasher } from '../domain/password-hasher';
import { User, Users } from '../domain/user';
import { Journeys } from './journeys';
import { addressLock, invalidLink, MailedLinks } from './mailed-links';
import { type SignedIn, SignIns } from './sign-ins';

/** Each costs a password hash at a failed sign-in, so only the latest few are recognised. */
const SIGN_UPS_RECOGNISED = 3;
const SIGN_UPS_COMPARED = 20;

interface SignUpForm {
  email: string;
  password: string;
  fullName: string;
  origin?: Partial<Origin>;
  redirect?: string;
  wantsNews?: boolean;
}

interface WaitingSignUp {
  user: User;
  signUp: SignUp;
}

/** Takes an address from sign-up to a verified account. Its answers never reveal who has one. */
@Injectable()
export class Registration {
  constructor(
    private readonly users: Users,
    private readonly links: AccountLinks,
    private readonly journeys: Journeys,
    private readonly hostedIds: HostedIds,
    private readonly mailedLinks: MailedLinks,
    private readonly signIns: SignIns,
    private readonly hasher: PasswordHasher,
    private readonly settings: Settings,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  async signUp(form: SignUpForm): Promise<{ verificationRequired: boolean }> {
    const { allowRegistration, requireEmailVerification } = await this.settings.get();
    if (!allowRegistration) {
      throw new AppError('registration_closed', 'This site is not taking new members right now.');
    }
    const { email } = form;
    const signUp: SignUp = {
      passwordHash: await this.hasher.hash(form.password),
      fullName: form.fullName,
      redirect: localRedirect(form.redirect),
      wantsNews: form.wantsNews ?? false,
    };
    await this.transactions.runExclusive(addressLock(email), async () => {
      const known = await this.users.byEmail(email);
      const user = known ?? new User(email, form.fullName, this.clock.now());
      await this.users.save(user);
      // Kept at once, as the link may be opened on another device. A later sign-up can't change it.
      if (!known && form.origin) await this.journeys.cameFrom(user.id, form.origin);
      if (requireEmailVerification) await this.askToVerify(user, signUp);
      else if (!user.isClaimed()) await this.claim(user, signUp);
    });
    return { verificationRequired: requireEmailVerification };
  }

  verify(token: string, device: string | null): Promise<SignedIn & { redirect: string }> {
    const fits = ({ purpose }: AccountLink): boolean => purpose === 'verify';
    return this.mailedLinks.spend(token, fits, async (link, user) => {
      const signUp = link.signUp();
      if (!signUp) {
        throw new AppError(
          'bad_request',
          'This link needs a password. Send both to /api/auth/reset-password.',
        );
      }
      if (user.isClaimed()) throw invalidLink();
      user.emailVerifiedAt = this.clock.now();
      await this.claim(user, signUp);
      return { ...(await this.signIns.start(user, { device })), redirect: signUp.redirect };
    });
  }

  /**
   * Resends the link of the sign-up made with this password, and never that of a stranger's
   * sign-up.
   */
  async resendForPassword(email: string, password: string): Promise<void> {
    const waiting = await this.waitingSignUp(await this.users.allByEmail(email), password);
    if (waiting) await this.askToVerify(waiting.user, waiting.signUp);
  }

  async resendForLink(token: string): Promise<void> {
    const link = await this.links.byTokenHash(hashSecret(token));
    const user = link?.purpose === 'verify' && (await this.users.byId(link.userId));
    if (!user) throw invalidLink();
    const signUp = link.signUp();
    if (signUp) await this.askToVerify(user, signUp);
    else await this.mailedLinks.send(new AccountLink('verify', user, this.clock.now()));
  }

  async resendForAdmin(user: User): Promise<void> {
    if (user.emailVerifiedAt)
      throw new AppError('bad_request', 'This member has already confirmed their email.');
    const links = user.isClaimed()
      ? []
      : await this.links.recent(user.id, 'verify', SIGN_UPS_COMPARED);
    // An admin can't tell which of several sign-ups was the real owner's. So unless there was only
    // one, the link asks for a new password, and no stranger's password or sign-in survives.
    const signUps = links.flatMap((link) => link.signUp() ?? []);
    const isOneSignUp =
      new Set(signUps.map(({ passwordHash }) => passwordHash)).size === 1 &&
      links.length < SIGN_UPS_COMPARED;
    const signUp = isOneSignUp ? signUps[0] : undefined;
    await this.mailedLinks.send(new AccountLink('verify', user, this.clock.now(), signUp));
  }

  /** The unconfirmed sign-up that was made with this password, if any. */
  async waitingSignUp(accounts: User[], password: string): Promise<WaitingSignUp | null> {
    for (const user of accounts) {
      for (const link of await this.links.recent(user.id, 'verify', SIGN_UPS_RECOGNISED)) {
        const signUp = link.signUp();
        if (!signUp || !(await this.hasher.matches(signUp.passwordHash, password))) continue;
        if (this.hasher.isOutdated(signUp.passwordHash))
          signUp.passwordHash = await this.hasher.hash(password);
        return { user, signUp };
      }
    }
    return null;
  }

  /** Lets in a sign-up that was still waiting when the owner turned verification off. */
  admitUnverified(
    { user: { id, email }, signUp }: WaitingSignUp,
    device: string | null,
  ): Promise<SignedIn | null> {
    return this.transactions.runExclusive(addressLock(email), async () => {
      const user = await this.users.lock(id);
      if (!user || user.isClaimed()) return null;
      await this.claim(user, signUp);
      return this.signIns.start(user, { device });
    });
  }

  /** Someone who had an account on the hosted version is no new member. */
  async announce({ id: userId }: User): Promise<void> {
    if ((await this.hostedIds.of(userId)).length === 0)
      await this.jobs.enqueue(MemberJoined, { userId });
  }

  private askToVerify(user: User, signUp: SignUp): Promise<void> {
    const link = new AccountLink('verify', user, this.clock.now(), signUp);
    if (!user.isClaimed()) return this.mailedLinks.send(link);
    // The link is stored but never mailed. Without it, signing in with the new password would
    // answer differently for an address that has an account.
    return this.transactions.run(async () => {
      await this.links.save(link);
      await this.jobs.enqueue(SignUpRepeated, { userId: user.id });
    });
  }

  private async claim(user: User, { passwordHash, fullName, wantsNews }: SignUp): Promise<void> {
    user.passwordHash = passwordHash;
    user.fullName = fullName;
    await this.users.save(user);
    await this.links.deleteAll(user.id);
    await this.announce(user);
    if (wantsNews)
      await this.jobs.enqueue(NewsAgreed, { userId: user.id, at: this.clock.now().toISOString() });
  }
}
