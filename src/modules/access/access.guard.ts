import { type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { Clock } from '../../kernel/clock';
import { AppError } from '../../kernel/errors';
import { isAdmin, type Viewer } from '../../kernel/viewer';
import { ACCESS, type Access, type IdentifiedRequest } from '../../platform/http/access';
import { SignInCookies, SignIns, tokenInCookie } from '../identity';
import { accessTokenOf, type VerifiedToken } from './access-token.strategy';
import { SIGN_INS_KEPT, Viewers } from './viewers';

/** Guards every route, and gives its request a `Viewer`. A route that declares no access is closed to all. */
@Injectable()
export class AccessGuard extends AuthGuard('jwt') {
  /** A signature that was good stays good, so Passport checks each token only once. */
  private readonly verified = new LRUCache<string, VerifiedToken>({ max: SIGN_INS_KEPT });

  constructor(
    private readonly reflector: Reflector,
    private readonly viewers: Viewers,
    private readonly signIns: SignIns,
    private readonly cookies: SignInCookies,
    private readonly clock: Clock,
  ) {
    super();
  }

  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    if (access === 'anonymous') return true;

    const http = context.switchToHttp();
    const request = http.getRequest<IdentifiedRequest>();
    const viewer =
      (await this.byAccessToken(request, context)) ??
      (await this.byRefreshCookie(request, http.getResponse<Response>()));
    request.viewer = viewer;

    if (access === 'public') return true;
    if (!viewer) {
      throw new AppError(
        'unauthenticated',
        tokenInCookie(request, 'refreshToken')
          ? 'Your sign-in has ended. Please sign in again.'
          : 'Authentication required. Please sign in.',
      );
    }
    if (access === 'member' || (access === 'admin' && isAdmin(viewer))) return true;
    if (viewer.owesSecondFactor) {
      throw new AppError(
        'two_factor_required',
        'Admins of this site must use two-step sign-in. Set it up on your account page.',
      );
    }
    throw new AppError('forbidden', 'Only an admin may do this.');
  }

  /** A bad token makes a guest; whether that is enough depends on the route. */
  override handleRequest<User>(error: Error | null, user: User | false): User {
    if (error) throw error;
    return (user || null) as User;
  }

  private async byAccessToken(request: Request, context: ExecutionContext): Promise<Viewer> {
    const text = accessTokenOf(request);
    if (!text) return null;
    const token = this.verified.get(text) ?? (await this.verify(text, context));
    return token && token.expiresAt > this.clock.now() ? this.viewers.of(token) : null;
  }

  private async verify(text: string, context: ExecutionContext): Promise<VerifiedToken | null> {
    await super.canActivate(context);
    const token = context.switchToHttp().getRequest<Request>().user as VerifiedToken | null;
    // A copy, because a slice of the Cookie header would keep the whole header in memory.
    if (token) this.verified.set(Buffer.from(text).toString(), token);
    return token;
  }

  /**
   * Renews a browser's access token during any request, so that a page never shows a member as a
   * guest.
   */
  private async byRefreshCookie(request: Request, response: Response): Promise<Viewer> {
    const refreshToken = tokenInCookie(request, 'refreshToken');
    const renewed = refreshToken ? await this.signIns.refresh(refreshToken) : null;
    if (!renewed) return null;
    this.cookies.set(response, renewed);
    return this.viewers.of(renewed);
  }
}
