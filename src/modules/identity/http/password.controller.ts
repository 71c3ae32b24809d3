import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import type { MemberViewer } from '../../../kernel/viewer';
import { Anonymous, CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { Throttled, ThrottledAndQueued } from '../../../platform/http/throttling';
import { Passwords } from '../application/passwords';
import { SignInCookies } from './cookies';
import { deviceNameOf } from './device-name';
import { ChangePasswordDto, ForgotPasswordDto, ResetPasswordDto } from './forms.dto';
import { answerSignedIn } from './signed-in';
import { VerifiedDto } from './user.dto';

@ApiTags('auth')
@Controller('api/auth')
export class PasswordController {
  constructor(
    private readonly passwords: Passwords,
    private readonly cookies: SignInCookies,
  ) {}

  @Post('forgot-password')
  @Anonymous()
  @ThrottledAndQueued(5)
  @AnswersNothing()
  forgot(@Body() { email, redirect }: ForgotPasswordDto): Promise<void> {
    return this.passwords.requestReset(email, redirect);
  }

  @Post('reset-password')
  @Anonymous()
  @ThrottledAndQueued()
  @Answers(VerifiedDto)
  async reset(
    @Body() { token, password, code }: ResetPasswordDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<VerifiedDto> {
    const attempt = { code, device: await deviceNameOf(response.req) };
    const reset = await this.passwords.reset(token, password, attempt);
    const { accessToken, user } = answerSignedIn(this.cookies, response, reset);
    return { accessToken, user, redirect: reset.redirect };
  }

  @Post('change-password')
  @Member()
  @Throttled()
  @AnswersNothing()
  change(@CurrentViewer() viewer: MemberViewer, @Body() form: ChangePasswordDto): Promise<void> {
    return this.passwords.change(viewer, form.currentPassword, form.newPassword);
  }
}
