import { Body, Controller, Delete, Get, Patch, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { Anonymous, CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { Throttled, ThrottledAndQueued } from '../../../platform/http/throttling';
import { TokenDto } from '../../../platform/http/token.dto';
import { Profiles } from '../application/profiles';
import { EmailChangeDto, ProfileDto, UnitsChoiceDto } from './forms.dto';
import { PendingEmailDto, toOwnUserDto, UserDto } from './user.dto';

@ApiTags('account')
@Controller('api')
export class ProfileController {
  constructor(private readonly profiles: Profiles) {}

  @Patch('account/profile')
  @Member()
  @Answers(UserDto)
  async rename(
    @CurrentViewer() viewer: MemberViewer,
    @Body() { fullName }: ProfileDto,
  ): Promise<UserDto> {
    return toOwnUserDto(await this.profiles.rename(viewer.id, fullName), viewer);
  }

  @Put('account/units')
  @Member()
  @Answers(UserDto)
  async chooseUnits(
    @CurrentViewer() viewer: MemberViewer,
    @Body() { units }: UnitsChoiceDto,
  ): Promise<UserDto> {
    return toOwnUserDto(await this.profiles.chooseUnits(viewer.id, units), viewer);
  }

  @Post('account/email')
  @Member()
  @Throttled(5)
  @AnswersNothing()
  changeEmail(@CurrentViewer() viewer: MemberViewer, @Body() form: EmailChangeDto): Promise<void> {
    return this.profiles.requestEmailChange(viewer.id, form.email, form.password);
  }

  @Get('account/email')
  @Member()
  @Answers(PendingEmailDto)
  async pendingEmail(@CurrentViewer() viewer: MemberViewer): Promise<PendingEmailDto> {
    return { pendingEmail: await this.profiles.pendingEmail(viewer.id) };
  }

  /** Withdraws the link of an address change that is not confirmed yet. */
  @Delete('account/email')
  @Member()
  @AnswersNothing()
  cancelEmailChange(@CurrentViewer() viewer: MemberViewer): Promise<void> {
    return this.profiles.cancelEmailChange(viewer.id);
  }

  @Post('auth/confirm-email-change')
  @Anonymous()
  @ThrottledAndQueued()
  @AnswersNothing()
  confirmEmailChange(@Body() { token }: TokenDto): Promise<void> {
    return this.profiles.confirmEmailChange(token);
  }
}
