import { Body, Controller, Get, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Audited } from '../../../platform/audit/audited';
import { Admin } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { Settings } from '../application/settings';
import { SettingsChangesDto, SettingsDto } from './settings.dto';

@ApiTags('settings')
@Controller('api/admin/settings')
export class SettingsController {
  constructor(private readonly settings: Settings) {}

  @Get()
  @Admin()
  @Answers(SettingsDto)
  get(): Promise<SettingsDto> {
    return this.settings.get();
  }

  @Patch()
  @Admin()
  @Audited<object, SettingsDto>('Changed settings', ({ body, result }) =>
    Object.keys(body)
      .filter((name) => name in result)
      .map((name) => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`))
      .join(', '),
  )
  @Answers(SettingsDto)
  update(@Body() changes: SettingsChangesDto): Promise<SettingsDto> {
    return this.settings.update(changes);
  }

  @Post('reset')
  @Admin()
  @Audited('Reset settings to their defaults')
  @Answers(SettingsDto)
  reset(): Promise<SettingsDto> {
    return this.settings.reset();
  }
}
