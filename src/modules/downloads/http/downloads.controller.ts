import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { Admin, CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, Nullable } from '../../../platform/http/answers';
import { UuidParam } from '../../../platform/http/uuid-param';
import { CallersWrite } from '../../../platform/writes/write-id';
import { formatOf, PrintQuery } from '../../printing';
import {
  type Download,
  Downloads,
  type PastDownload,
  type RepeatableDownload,
} from '../application/downloads';
import type { Allowance } from '../domain/allowance';

@ApiSchema({ name: 'Allowance' })
export class AllowanceDto implements Allowance {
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
  @ApiProperty({
    type: [String],
    description: 'What a generated card lacks, in words for the member.',
  })
  warnings!: string[];
  @ApiProperty() allowance!: AllowanceDto;
}

@ApiSchema({ name: 'DrillTitle' })
class DrillTitleDto {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
}

@ApiSchema({ name: 'RepeatableDownload' })
class RepeatableDownloadDto extends DrillTitleDto implements RepeatableDownload {
  @ApiProperty({ description: 'After this, a download takes a place again.' }) until!: Date;
}

@ApiSchema({ name: 'RepeatableDownloads' })
class RepeatableDownloadsDto {
  @ApiProperty({ type: [RepeatableDownloadDto] }) items!: RepeatableDownloadDto[];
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
  start(
    @CurrentViewer() viewer: MemberViewer,
    @Param('id') id: string,
    @Query() query: PrintQuery,
    @CallersWrite() write: Write | null,
  ): Promise<DownloadDto> {
    return this.downloads.start(viewer, id, formatOf(query, viewer), write);
  }

  @Get('downloads/allowance')
  @Member()
  @Answers(AllowanceDto)
  allowance(@CurrentViewer() viewer: MemberViewer): Promise<AllowanceDto> {
    return this.downloads.allowance(viewer);
  }

  @Get('downloads/repeatable')
  @Member()
  @Answers(RepeatableDownloadsDto)
  async repeatable(@CurrentViewer() viewer: MemberViewer): Promise<RepeatableDownloadsDto> {
    return { items: await this.downloads.repeatable(viewer) };
  }

  @Get('admin/users/:id/downloads')
  @Admin()
  @Answers(MemberDownloadsDto)
  ofMember(@UuidParam('id') id: string): Promise<MemberDownloadsDto> {
    return this.downloads.recentOf(id);
  }
}
