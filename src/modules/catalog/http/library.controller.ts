import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import type { Viewer } from '../../../kernel/viewer';
import { Anonymous, CurrentViewer, Public } from '../../../platform/http/access';
import { AnswerCache, sendJson } from '../../../platform/http/answer-cache';
import { Answers } from '../../../platform/http/answers';
import { UuidField } from '../../../platform/http/fields';
import { isOwnDrillId } from '../../../shared/drills/own';
import { Playbacks, type Watcher } from '../../media';
import { Library } from '../application/library';
import { DrillDto, DrillListDto, DrillPageDto, LibraryDto } from './drill.dto';
import { LibraryQueryDto } from './library-query.dto';
import { pageJson } from './page-json';
import { DrillPlaybackDto } from './playback.dto';

class PlaybackQueryDto {
  @UuidField({ optional: true }) planId?: string;
}

@ApiTags('drills')
@Controller('api')
export class LibraryController {
  constructor(
    private readonly library: Library,
    private readonly playbacks: Playbacks,
    private readonly cache: AnswerCache,
  ) {}

  @Get('library')
  @Anonymous()
  @Answers(LibraryDto)
  overview(): Promise<LibraryDto> {
    return this.library.overview();
  }

  @Get('drills')
  @Public()
  @Answers(DrillPageDto)
  async search(
    @Query() query: LibraryQueryDto,
    @CurrentViewer() viewer: Viewer,
    @Res() response: Response,
  ): Promise<void> {
    const page = async (watcher: Watcher | null): Promise<Buffer> =>
      pageJson(await this.library.match(query, watcher));
    // Searches by text are not cached: they seldom repeat, and each that finds nothing is counted.
    if (query.q || (await this.library.hasOwnDrills(viewer)))
      sendJson(response, await page(viewer));
    else await this.send(response, viewer, page);
  }

  @Get('drills/:id')
  @Public()
  @Answers(DrillDto)
  async open(
    @Param('id') id: string,
    @CurrentViewer() viewer: Viewer,
    @Res() response: Response,
  ): Promise<void> {
    await this.library.noteIfLocked(id, viewer);
    const drill = async (watcher: Watcher | null): Promise<Buffer> =>
      Buffer.from(JSON.stringify(await this.library.view(id, watcher)));
    if (isOwnDrillId(id)) sendJson(response, await drill(viewer));
    else await this.send(response, viewer, drill);
  }

  @Get('drills/:id/related')
  @Public()
  @Answers(DrillListDto)
  async related(@Param('id') id: string, @CurrentViewer() viewer: Viewer): Promise<DrillListDto> {
    return { items: await this.library.related(id, viewer) };
  }

  @Get('drills/:id/playback')
  @Public()
  @Answers(DrillPlaybackDto)
  async playback(
    @Param('id') id: string,
    @Query() { planId }: PlaybackQueryDto,
    @CurrentViewer() viewer: Viewer,
  ): Promise<DrillPlaybackDto> {
    return { playback: await this.library.playback(id, viewer, planId) };
  }

  private readonly version = async (): Promise<string> =>
    `${await this.library.revision()} ${await this.playbacks.revision()}`;

  /** From the cache, unless the answer may hold links that are signed for this viewer. */
  private async send(
    response: Response,
    viewer: Viewer,
    make: (watcher: Watcher | null) => Promise<Buffer>,
  ): Promise<void> {
    if (await this.playbacks.areSignedFor(viewer)) sendJson(response, await make(viewer));
    else await this.cache.send(response, viewer, this.version, make);
  }
}
