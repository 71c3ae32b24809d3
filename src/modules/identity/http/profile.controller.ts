import { Body, Controller, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { CurrentUser } from '../../../kernel/current-user';
import { Anonymous, Caller, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { Throttled, ThrottledInTurn } from '../../../platform/http/throttling';
import { TokenDto } from '../../../platform/http/token.dto';
import { Profiles } from '../application/profiles';
import { CredentialsDto, ProfileDto } from './forms.dto';
import { toUserDto, UserDto } from './user.dto';

@ApiTags('account')
@Controller('api')
export class ProfileController {
  constructor(private readonly profiles: Profiles) {}

  @Patch('account/profile')
  @Member()
  @Answers(UserDto)
  async rename(@Caller() caller: CurrentUser, @Body() { fullName }: ProfileDto): Promise<UserDto> {
    return toUserDto(await this.profiles.rename(caller.id, fullName));
  }

  @Post('account/email')
  @Member()
  @Throttled(5)
  @AnswersNothing()
  changeEmail(@Caller() caller: CurrentUser, @Body() form: CredentialsDto): Promise<void> {
    return this.profiles.requestEmailChange(caller.id, form.email, form.password);
  }

  @Post('auth/confirm-email-change')
  @Anonymous()
  @ThrottledInTurn()
  @AnswersNothing()
  confirmEmailChange(@Body() { token }: TokenDto): Promise<void> {
    return this.profiles.confirmEmailChange(token);
  }
}
