import { Body, Controller, Get, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { invalidField } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import { type Write, Writes } from '../../../kernel/writes';
import { type AuditDetails, Audited, AuditLine } from '../../../platform/audit/audited';
import { changesBetween } from '../../../platform/audit/changes-between';
import { Admin, CurrentViewer } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { CallersWrite } from '../../../platform/writes/write-id';
import { Settings } from '../application/settings';
import { SettingsChangesDto, SettingsDto } from './settings.dto';

@ApiTags('settings')
@Controller('api/admin/settings')
export class SettingsController {
  constructor(
    private readonly settings: Settings,
    private readonly writes: Writes,
  ) {}

  @Get()
  @Admin()
  @Answers(SettingsDto)
  get(): Promise<SettingsDto> {
    return this.settings.get();
  }

  @Patch()
  @Admin()
  @Audited('Changed settings')
  @Answers(SettingsDto)
  update(
    @CurrentViewer() admin: MemberViewer,
    @Body() changes: SettingsChangesDto,
    @AuditLine() line: AuditDetails,
    @CallersWrite() write: Write | null,
  ): Promise<SettingsDto> {
    if (changes.requireAdminTwoFactor && !admin.hasSecondFactor) {
      throw invalidField(
        'requireAdminTwoFactor',
        'Turn on two-step sign-in for your own account first.',
      );
    }
    return this.change(write, line, () => this.settings.update(changes));
  }

  @Post('reset')
  @Admin()
  @Audited('Reset settings to their defaults')
  @Answers(SettingsDto)
  reset(
    @AuditLine() line: AuditDetails,
    @CallersWrite() write: Write | null,
  ): Promise<SettingsDto> {
    return this.change(write, line, () => this.settings.reset());
  }

  /**
   * A repeated write gets the current settings, because the legal pages are too long to store as a
   * receipt.
   */
  private async change(
    write: Write | null,
    line: AuditDetails,
    apply: () => Promise<SettingsDto>,
  ): Promise<SettingsDto> {
    await this.writes.once(write, async () => {
      const before = await this.settings.get({ latest: true });
      line.changes = changesBetween<SettingsDto>(before, await apply());
      line.subject = line.changes.map(({ field }) => field).join(', ') || 'No value changed';
    });
    return this.settings.get({ latest: true });
  }
}
