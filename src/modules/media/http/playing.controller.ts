import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { FileStorage } from '../../../kernel/file-storage';
import type { Viewer } from '../../../kernel/viewer';
import { FOR_EVERYONE, sendStoredFile } from '../../../platform/files/send-stored-file';
import { CurrentViewer, Public } from '../../../platform/http/access';
import { MEDIA_PREFIX, POSTER_PREFIX } from '../../../shared/media/addresses';
import { VIDEO_PREFIX } from '../../../shared/media/videos';
import { VideoAccess } from '../application/video-access';

const CLIP_PREFIX = `${MEDIA_PREFIX}clip/`;

/** A cache must ask before each use, because the drill may have become Pro since. */
const WHILE_FREE = { ...FOR_EVERYONE, 'Cache-Control': 'public, no-cache' };
const PRIVATE = { 'Cache-Control': 'private, no-store' };

// Read without a DTO, which would refuse what other sites and players add to a video's address.
const Signed = (): MethodDecorator => ApiQuery({ name: 'token', required: false, type: String });

/** What viewers fetch of an uploaded video. */
@ApiTags('files')
@Controller()
export class PlayingController {
  constructor(
    private readonly access: VideoAccess,
    private readonly storage: FileStorage,
  ) {}

  @Get(`${VIDEO_PREFIX}:name`)
  @Public()
  @Signed()
  @ApiOkResponse({ description: 'As much of the video as the viewer may have. Honours Range.' })
  upload(
    @Param('name') name: string,
    @Query('token') token: unknown,
    @CurrentViewer() viewer: Viewer,
    @Res() response: Response,
  ): Promise<void> {
    return this.send(VIDEO_PREFIX + name, token, viewer, response);
  }

  @Get(`${CLIP_PREFIX}:name`)
  @Public()
  @Signed()
  @ApiOkResponse({ description: 'A file or the captions that `playback` names. Honours Range.' })
  clip(
    @Param('name') name: string,
    @Query('token') token: unknown,
    @CurrentViewer() viewer: Viewer,
    @Res() response: Response,
  ): Promise<void> {
    return this.send(CLIP_PREFIX + name, token, viewer, response);
  }

  @Get(`${POSTER_PREFIX}:name`)
  @Public()
  @ApiOkResponse({ description: 'A frame of the video.' })
  poster(
    @Param('name') name: string,
    @CurrentViewer() viewer: Viewer,
    @Res() response: Response,
  ): Promise<void> {
    return this.send(POSTER_PREFIX + name, undefined, viewer, response, FOR_EVERYONE);
  }

  private async send(
    address: string,
    token: unknown,
    viewer: Viewer,
    response: Response,
    shared = WHILE_FREE,
  ): Promise<void> {
    const asker = { viewer, token: typeof token === 'string' ? token : undefined };
    const answer = await this.access.open(address, asker);
    // A sign-in that was renewed on the way here must not end up in a shared cache.
    if (answer.isForEveryone) response.removeHeader('Set-Cookie');
    const headers = answer.isForEveryone ? shared : PRIVATE;
    if ('file' in answer) await sendStoredFile(this.storage, answer.file, response, headers);
    else response.set(headers).type('text/vtt').send(answer.captions);
  }
}
