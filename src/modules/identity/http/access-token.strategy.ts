import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { Request } from 'express';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { Clock, SECOND } from '../../../kernel/clock';
import type { Visitor } from '../../../kernel/current-user';
import { JwtSigner } from '../../../platform/jwt-signer';
import { SignIns } from '../application/sign-ins';
import { tokenInCookie } from './cookies';

@Injectable()
export class AccessTokenStrategy extends PassportStrategy(Strategy) {
  constructor(
    signer: JwtSigner,
    private readonly signIns: SignIns,
    private readonly clock: Clock,
  ) {
    super({
      jwtFromRequest: ExtractJwt.fromExtractors([
        ExtractJwt.fromAuthHeaderAsBearerToken(),
        (request: Request) => tokenInCookie(request, 'accessToken'),
      ]),
      // It goes to jsonwebtoken, which takes a key object, although passport-jwt's types don't say so.
      secretOrKey: signer.key as unknown as Buffer,
      algorithms: ['HS256'],
      audience: 'access',
      // Checked below, against the same clock that issued the token.
      ignoreExpiration: true,
    });
  }

  async validate({ sid, exp }: { sid: string; exp: number }): Promise<Visitor> {
    return exp * SECOND > this.clock.now().getTime() ? this.signIns.holder(sid) : null;
  }
}
