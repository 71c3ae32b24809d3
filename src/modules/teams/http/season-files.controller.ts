import { Controller, Delete, Get, Post, Put, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { Anonymous, CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing, Nullable } from '../../../platform/http/answers';
import { Throttled } from '../../../platform/http/throttling';
import { TokenDto } from '../../../platform/http/token.dto';
import { UuidParam } from '../../../platform/http/uuid-param';
import { CallersWrite } from '../../../platform/writes/write-id';
import { formatOf, PrintQuery } from '../../printing';
import { CalendarFeed, type FeedAddress } from '../application/calendar-feed';
import { type SeasonDownload, SeasonPdfs } from '../application/season-pdfs';

/** In ten minutes. */
const PDFS_PER_MEMBER = 60;

@ApiSchema({ name: 'TeamCalendar' })
class FeedAddressDto implements FeedAddress {
  @Nullable(String, { description: "The feed's secret address, or null while it has none." })
  url!: string | null;
}

@ApiSchema({ name: 'SeasonDownload' })
class SeasonDownloadDto implements SeasonDownload {
  @ApiProperty({ description: 'Good for 60 seconds. It may be relative to the site.' })
  url!: string;
  @ApiProperty() fileName!: string;
  @ApiProperty({ type: [String], description: 'What the PDF lacks, in words for the member.' })
  warnings!: string[];
}

@ApiTags('teams')
@Controller('api/teams')
export class SeasonFilesController {
  constructor(
    private readonly feed: CalendarFeed,
    private readonly pdfs: SeasonPdfs,
  ) {}

  @Get('calendar.ics')
  @Anonymous()
  @ApiOkResponse({
    description: 'An iCalendar feed',
    content: { 'text/calendar': { schema: { type: 'string' } } },
  })
  async read(@Query() { token }: TokenDto, @Res() response: Response): Promise<void> {
    const text = await this.feed.read(token);
    response
      .type('text/calendar; charset=utf-8')
      .set({ 'Cache-Control': 'private, no-cache', 'X-Robots-Tag': 'noindex' })
      .send(text);
  }

  @Get(':id/calendar')
  @Member()
  @Answers(FeedAddressDto)
  address(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
  ): Promise<FeedAddressDto> {
    return this.feed.address(viewer, teamId);
  }

  @Put(':id/calendar')
  @Member()
  @Answers(FeedAddressDto)
  publish(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @CallersWrite() write: Write | null,
  ): Promise<FeedAddressDto> {
    return this.feed.publish(viewer, teamId, write);
  }

  @Delete(':id/calendar')
  @Member()
  @AnswersNothing()
  revoke(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @CallersWrite() write: Write | null,
  ): Promise<void> {
    return this.feed.revoke(viewer, teamId, write);
  }

  @Post(':id/seasons/:seasonId/pdf')
  @Member()
  @Throttled(PDFS_PER_MEMBER)
  @Answers(SeasonDownloadDto)
  print(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('seasonId') seasonId: string,
    @Query() query: PrintQuery,
  ): Promise<SeasonDownloadDto> {
    return this.pdfs.download(viewer, { teamId, seasonId }, formatOf(query, viewer));
  }
}
