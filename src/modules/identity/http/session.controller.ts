import { Body, Controller, Get, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { AppError } from '../../../kernel/errors';
import type { MemberViewer, Viewer } from '../../../kernel/viewer';
import { Anonymous, CurrentViewer, Member, Public } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { ThrottledAndQueued } from '../../../platform/http/throttling';
import { Members } from '../application/members';
import { Passwords } from '../application/passwords';
import { SignIns } from '../application/sign-ins';
import { SignInCookies, tokenInCookie } from './cookies';
import { deviceNameOf } from './device-name';
import { CredentialsDto } from './forms.dto';
import { answerSignedIn } from './signed-in';
import { SessionDto, SignedInDto, toOwnUserDto } from './user.dto';

@ApiTags('auth')
@Controller('api/auth')
export class SessionController {
  constructor(
    private readonly passwords: Passwords,
    private readonly signIns: SignIns,
    private readonly members: Members,
    private readonly cookies: SignInCookies,
  ) {}

  @Get('session')
  @Public()
  @Answers(SessionDto)
  async session(@CurrentViewer() viewer: Viewer): Promise<SessionDto> {
    const user = viewer && (await this.members.find(viewer.id));
    return { user: viewer && user && toOwnUserDto(user, viewer) };
  }

  @Post('sign-in')
  @Anonymous()
  @ThrottledAndQueued()
  @Answers(SignedInDto)
  async signIn(
    @Body() { email, password, code }: CredentialsDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedInDto> {
    const attempt = { code, device: await deviceNameOf(response.req) };
    const signedIn = await this.passwords.signIn(email, password, attempt);
    return answerSignedIn(this.cookies, response, signedIn);
  }

  /** Trades the refresh cookie for a new access token. */
  @Post('refresh')
  @Anonymous()
  @Answers(SignedInDto)
  async refresh(@Res({ passthrough: true }) response: Response): Promise<SignedInDto> {
    const renewed = await this.signIns.refresh(tokenInCookie(response.req, 'refreshToken') ?? '');
    if (!renewed)
      throw new AppError('unauthenticated', 'Your sign-in has ended. Please sign in again.');
    const user = await this.members.get(renewed.userId);
    const owesSecondFactor = await this.signIns.owesSecondFactor(user);
    return answerSignedIn(this.cookies, response, { ...renewed, user, owesSecondFactor });
  }

  @Post('sign-out')
  @Public()
  @AnswersNothing()
  async signOut(
    @CurrentViewer() viewer: Viewer,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    if (viewer) await this.signIns.end({ userId: viewer.id, sessionId: viewer.sessionId });
    this.cookies.clear(response);
  }

  @Post('sign-out-everywhere')
  @Member()
  @AnswersNothing()
  async signOutEverywhere(
    @CurrentViewer() viewer: MemberViewer,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    await this.signIns.endAll(viewer.id);
    this.cookies.clear(response);
  }
}
