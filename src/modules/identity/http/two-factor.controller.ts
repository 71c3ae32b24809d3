import { Body, Controller, Delete, Get, Header, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { Audited } from '../../../platform/audit/audited';
import { Admin, CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { Throttled } from '../../../platform/http/throttling';
import { UuidParam } from '../../../platform/http/uuid-param';
import { Once } from '../../../platform/writes/once';
import { TwoFactor } from '../application/two-factor';
import {
  EnrolmentDto,
  RecoveryCodesDto,
  RecoveryCodesRequestDto,
  TwoFactorCodeDto,
  TwoFactorEndDto,
  TwoFactorStartDto,
  TwoFactorStatusDto,
} from './two-factor.dto';

/** A route that answers with a secret must not be `@Once()`, whose receipt would keep it. */
@ApiTags('account')
@Controller('api')
export class TwoFactorController {
  constructor(private readonly twoFactor: TwoFactor) {}

  @Get('account/two-factor')
  @Member()
  @Answers(TwoFactorStatusDto)
  status(@CurrentViewer() viewer: MemberViewer): Promise<TwoFactorStatusDto> {
    return this.twoFactor.statusOf(viewer.id);
  }

  @Post('account/two-factor')
  @Member()
  @Throttled()
  @Header('Cache-Control', 'no-store')
  @Answers(EnrolmentDto)
  begin(
    @CurrentViewer() viewer: MemberViewer,
    @Body() { password }: TwoFactorStartDto,
  ): Promise<EnrolmentDto> {
    return this.twoFactor.begin(viewer.id, password);
  }

  @Post('account/two-factor/confirm')
  @Member()
  @Throttled()
  @Header('Cache-Control', 'no-store')
  @Answers(RecoveryCodesDto)
  async confirm(
    @CurrentViewer() viewer: MemberViewer,
    @Body() { code }: TwoFactorCodeDto,
  ): Promise<RecoveryCodesDto> {
    return { recoveryCodes: await this.twoFactor.confirm(viewer, code) };
  }

  @Post('account/two-factor/recovery-codes')
  @Member()
  @Throttled()
  @Header('Cache-Control', 'no-store')
  @Answers(RecoveryCodesDto)
  async renewRecoveryCodes(
    @CurrentViewer() viewer: MemberViewer,
    @Body() { password, code }: RecoveryCodesRequestDto,
  ): Promise<RecoveryCodesDto> {
    return { recoveryCodes: await this.twoFactor.renewRecoveryCodes(viewer.id, password, code) };
  }

  @Post('account/two-factor/recovery-codes/saved')
  @Member()
  @AnswersNothing()
  noteCodesSaved(@CurrentViewer() viewer: MemberViewer): Promise<void> {
    return this.twoFactor.noteCodesSaved(viewer.id);
  }

  @Post('account/two-factor/disable')
  @Member()
  @Throttled()
  @AnswersNothing()
  turnOff(@CurrentViewer() viewer: MemberViewer, @Body() form: TwoFactorEndDto): Promise<void> {
    return this.twoFactor.turnOff(viewer.id, form.password, form.code);
  }

  @Get('admin/users/:id/two-factor')
  @Admin()
  @Answers(TwoFactorStatusDto)
  statusOfMember(@UuidParam('id') id: string): Promise<TwoFactorStatusDto> {
    return this.twoFactor.statusOf(id);
  }

  @Delete('admin/users/:id/two-factor')
  @Admin()
  @Once()
  @Audited('Turned off two-step sign-in')
  @AnswersNothing()
  remove(@CurrentViewer() admin: MemberViewer, @UuidParam('id') id: string): Promise<void> {
    return this.twoFactor.removeAsAdmin(admin, id);
  }
}
