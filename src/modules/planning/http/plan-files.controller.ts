import { Controller, Get, Post, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiProperty, ApiSchema, ApiTags, PickType } from '@nestjs/swagger';
import type { Response } from 'express';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { attachment } from '../../../platform/files/attachment';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, Nullable } from '../../../platform/http/answers';
import { Throttled } from '../../../platform/http/throttling';
import { UuidParam } from '../../../platform/http/uuid-param';
import { CallersWrite } from '../../../platform/writes/write-id';
import { AllowanceDto } from '../../downloads';
import { formatOf, PrintQuery } from '../../printing';
import { type PlanDownload, PlanFiles } from '../application/plan-files';

/** In ten minutes. It also bounds how many of a member's prints can wait. */
const PDFS_PER_MEMBER = 60;

@ApiSchema({ name: 'PlanDownload' })
class PlanDownloadDto implements PlanDownload {
  @ApiProperty({ description: 'Good for 60 seconds. It may be relative to the site.' })
  url!: string;
  @ApiProperty() fileName!: string;
  @ApiProperty({ description: 'Whether any card follows the overview.' }) withCards!: boolean;
  @Nullable(String, { description: 'Why the free limit left the cards out, if it did.' })
  notice!: string | null;
  @ApiProperty({ type: [String], description: 'What else the PDF lacks, in words for the member.' })
  warnings!: string[];
  @ApiProperty() allowance!: AllowanceDto;
}

class CalendarQuery extends PickType(PrintQuery, ['units']) {}

@ApiTags('plans')
@Controller('api/plans')
export class PlanFilesController {
  constructor(private readonly files: PlanFiles) {}

  @Post(':id/download')
  @Member()
  @Throttled(PDFS_PER_MEMBER)
  @Answers(PlanDownloadDto)
  download(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @Query() query: PrintQuery,
    @CallersWrite() write: Write | null,
  ): Promise<PlanDownloadDto> {
    return this.files.download(viewer, id, formatOf(query, viewer), write);
  }

  @Get(':id/calendar.ics')
  @Member()
  @ApiOkResponse({
    description: 'An iCalendar file',
    content: { 'text/calendar': { schema: { type: 'string' } } },
  })
  async calendar(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @Query() query: CalendarQuery,
    @Res() response: Response,
  ): Promise<void> {
    const { fileName, text } = await this.files.calendar(viewer, id, formatOf(query, viewer).units);
    response.type('text/calendar; charset=utf-8').set({
      'Content-Disposition': attachment(fileName),
      'Cache-Control': 'private, no-store',
    });
    response.send(text);
  }
}
