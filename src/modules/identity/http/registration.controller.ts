import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { invalidField } from '../../../kernel/errors';
import { Anonymous } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { ThrottledAndQueued } from '../../../platform/http/throttling';
import { TokenDto } from '../../../platform/http/token.dto';
import { Admins } from '../application/admins';
import { MailedLinks } from '../application/mailed-links';
import { Registration } from '../application/registration';
import { SignInCookies } from './cookies';
import { deviceNameOf } from './device-name';
import { CheckLinkDto, ResendDto, SetUpDto, SignUpDto } from './forms.dto';
import { answerSignedIn } from './signed-in';
import { LinkCheckDto, SignedInDto, SignedUpDto, VerifiedDto } from './user.dto';

@ApiTags('auth')
@Controller('api/auth')
export class RegistrationController {
  constructor(
    private readonly registration: Registration,
    private readonly admins: Admins,
    private readonly mailedLinks: MailedLinks,
    private readonly cookies: SignInCookies,
  ) {}

  @Post('sign-up')
  @Anonymous()
  @ThrottledAndQueued(5)
  @Answers(SignedUpDto, 202)
  signUp(@Body() form: SignUpDto): Promise<SignedUpDto> {
    return this.registration.signUp(form);
  }

  @Post('verify-email')
  @Anonymous()
  @ThrottledAndQueued()
  @Answers(VerifiedDto)
  async verify(
    @Body() { token }: TokenDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<VerifiedDto> {
    const verified = await this.registration.verify(token, await deviceNameOf(response.req));
    const { accessToken, user } = answerSignedIn(this.cookies, response, verified);
    return { accessToken, user, redirect: verified.redirect };
  }

  @Post('resend-verification')
  @Anonymous()
  @ThrottledAndQueued(5)
  @AnswersNothing()
  resend(@Body() { token, email, password }: ResendDto): Promise<void> {
    if (email && password) return this.registration.resendForPassword(email, password);
    if (token && !email) return this.registration.resendForLink(token);
    throw invalidField(
      'password',
      "Send the sign-up's email and password, or the token of its link.",
    );
  }

  /** Says whether a link still works, without using it up. */
  @Post('check-link')
  @Anonymous()
  @ThrottledAndQueued()
  @Answers(LinkCheckDto)
  checkLink(@Body() { purpose, token }: CheckLinkDto): Promise<LinkCheckDto> {
    if (purpose === 'setup') return this.admins.checkSetUpLink(token);
    return this.mailedLinks.check(purpose, token);
  }

  @Post('setup')
  @Anonymous()
  @ThrottledAndQueued()
  @Answers(SignedInDto)
  async setUp(
    @Body() form: SetUpDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedInDto> {
    const attempt = { code: form.code, device: await deviceNameOf(response.req) };
    const signedIn = await this.admins.setUp(form.token, form, attempt);
    return answerSignedIn(this.cookies, response, signedIn);
  }
}
