import { Body, Controller, Get, Patch } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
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
  @Answers(SettingsDto)
  update(@Body() changes: SettingsChangesDto): Promise<SettingsDto> {
    return this.settings.update(changes);
  }
}
