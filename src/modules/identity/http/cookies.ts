import { Injectable } from '@nestjs/common';
import type { CookieOptions, Request, Response } from 'express';
import { Config } from '../../../platform/config/config';
import type { Tokens } from '../application/sign-ins';
import { ACCESS_TOKEN_LIFETIME, SESSION_LIFETIME } from '../domain/session';

const NAMES: Record<keyof Tokens, string> = {
  accessToken: 'drillbook_access',
  refreshToken: 'drillbook_refresh',
};

export function tokenInCookie(request: Request, token: keyof Tokens): string | null {
  const value: unknown = request.cookies[NAMES[token]];
  return typeof value === 'string' && value !== '' ? value : null;
}

@Injectable()
export class SignInCookies {
  private readonly options: CookieOptions;

  constructor(config: Config) {
    // Lax, not Strict: a member who comes back from Stripe or a mail must still be signed in.
    this.options = { httpOnly: true, sameSite: 'lax', secure: config.siteUrl.startsWith('https:') };
  }

  set(response: Response, { accessToken, refreshToken }: Tokens): void {
    response
      .set('Cache-Control', 'no-store')
      .cookie(NAMES.accessToken, accessToken, { ...this.options, maxAge: ACCESS_TOKEN_LIFETIME })
      .cookie(NAMES.refreshToken, refreshToken, { ...this.options, maxAge: SESSION_LIFETIME });
  }

  clear(response: Response): void {
    for (const name of Object.values(NAMES)) response.clearCookie(name, this.options);
  }
}
