import { Controller, Get, Param, Post } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { CurrentUser } from '../../../kernel/current-user';
import { Caller, Member } from '../../../platform/http/access';
import { Answers, Nullable } from '../../../platform/http/answers';
import { type Download, Downloads } from '../application/downloads';
import type { Allowance } from '../domain/allowance';

@ApiSchema({ name: 'Allowance' })
class AllowanceDto implements Allowance {
  @Nullable(Number, { description: 'Null means unlimited.' }) limit!: number | null;
  @Nullable(Number) remaining!: number | null;
  @Nullable(Date) nextFreeAt!: Date | null;
}

@ApiSchema({ name: 'Download' })
class DownloadDto implements Download {
  @ApiProperty({ description: 'Good for 60 seconds. It may be relative to the site.' })
  url!: string;
  @ApiProperty() fileName!: string;
  @ApiProperty() external!: boolean;
  @ApiProperty() allowance!: AllowanceDto;
}

@ApiTags('downloads')
@Controller('api')
export class DownloadsController {
  constructor(private readonly downloads: Downloads) {}

  @Post('drills/:id/download')
  @Member()
  @Answers(DownloadDto)
  start(@Caller() caller: CurrentUser, @Param('id') id: string): Promise<DownloadDto> {
    return this.downloads.start(caller, id);
  }

  @Get('downloads/allowance')
  @Member()
  @Answers(AllowanceDto)
  allowance(@Caller() caller: CurrentUser): Promise<AllowanceDto> {
    return this.downloads.allowance(caller);
  }
}
