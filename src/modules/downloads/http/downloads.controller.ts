import { Controller, Get, Param, Post } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { CurrentUser } from '../../../kernel/current-user';
import { Admin, Caller, Member } from '../../../platform/http/access';
import { Answers, Nullable } from '../../../platform/http/answers';
import { UuidParam } from '../../../platform/http/uuid-param';
import { type Download, Downloads, type PastDownload } from '../application/downloads';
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

@ApiSchema({ name: 'DrillTitle' })
class DrillTitleDto {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
}

@ApiSchema({ name: 'PastDownload' })
class PastDownloadDto implements PastDownload {
  @Nullable(DrillTitleDto) drill!: DrillTitleDto | null;
  @ApiProperty({ type: String, enum: ['free', 'pro'] }) tier!: PastDownload['tier'];
  @ApiProperty() downloadedAt!: Date;
}

@ApiSchema({ name: 'MemberDownloads' })
class MemberDownloadsDto {
  @ApiProperty() total!: number;
  @ApiProperty({ type: [PastDownloadDto] }) items!: PastDownloadDto[];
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

  @Get('admin/users/:id/downloads')
  @Admin()
  @Answers(MemberDownloadsDto)
  ofMember(@UuidParam('id') id: string): Promise<MemberDownloadsDto> {
    return this.downloads.recentOf(id);
  }
}
