import { basename } from 'node:path/posix';
import { Body, Controller, Delete, Get, Param, Post, Put, Res } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { nothingHere } from '../../../kernel/errors';
import { FileStorage } from '../../../kernel/file-storage';
import { Audited } from '../../../platform/audit/audited';
import { attachment } from '../../../platform/files/attachment';
import { sendStoredFile } from '../../../platform/files/send-stored-file';
import { Admin } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { VIDEO_PREFIX, videoName } from '../../../shared/media/videos';
import { Uploads } from '../application/uploads';
import { Videos } from '../application/videos';
import type { Video } from '../domain/video';
import { AdminVideoDto, CaptionsDto, UnfinishedVideosDto, VideoEditsDto } from './video.dto';

const PRIVATE = { 'Cache-Control': 'private, no-store' };

function AuditedVideo(action: string): MethodDecorator {
  return Audited<unknown, AdminVideoDto>(action, ({ result }) => result.fileName);
}

/** `:name` is the last part of the upload's key. */
@ApiTags('files')
@Controller('api/admin/videos')
export class VideosController {
  constructor(
    private readonly videos: Videos,
    private readonly uploads: Uploads,
    private readonly storage: FileStorage,
  ) {}

  @Get()
  @Admin()
  @Answers(UnfinishedVideosDto)
  async unfinished(): Promise<UnfinishedVideosDto> {
    const items = (await this.videos.unfinished()).map(({ key, state, progress, problem }) => ({
      key,
      state,
      progress,
      problem,
    }));
    return { canConvert: this.videos.canConvert, items };
  }

  @Get(':name')
  @Admin()
  @Answers(AdminVideoDto)
  async describe(@Param('name') name: string): Promise<AdminVideoDto> {
    return this.present(await this.videos.get(VIDEO_PREFIX + name));
  }

  @Put(':name/edits')
  @Admin()
  @AuditedVideo('Edited video')
  @Answers(AdminVideoDto)
  async edit(
    @Param('name') name: string,
    @Body() { start, end, isMuted, posterAt }: VideoEditsDto,
  ): Promise<AdminVideoDto> {
    const edits = { start, end, isMuted, posterAt };
    return this.present(await this.videos.edit(VIDEO_PREFIX + name, edits));
  }

  @Put(':name/captions')
  @Admin()
  @AuditedVideo('Attached captions')
  @Answers(AdminVideoDto)
  async attachCaptions(
    @Param('name') name: string,
    @Body() { fileName, text }: CaptionsDto,
  ): Promise<AdminVideoDto> {
    return this.present(await this.videos.setCaptions(VIDEO_PREFIX + name, { fileName, text }));
  }

  @Delete(':name/captions')
  @Admin()
  @AuditedVideo('Removed captions')
  @Answers(AdminVideoDto)
  async removeCaptions(@Param('name') name: string): Promise<AdminVideoDto> {
    return this.present(await this.videos.setCaptions(VIDEO_PREFIX + name, null));
  }

  @Post(':name/retry')
  @Admin()
  @AuditedVideo('Retried video')
  @Answers(AdminVideoDto)
  async retry(@Param('name') name: string): Promise<AdminVideoDto> {
    return this.present(await this.videos.retry(VIDEO_PREFIX + name));
  }

  @Get(':name/original')
  @Admin()
  @ApiOkResponse({ description: 'The file as it was uploaded. Honours Range.' })
  async original(@Param('name') name: string, @Res() response: Response): Promise<void> {
    const { key, fileName } = await this.uploads.get(VIDEO_PREFIX + name);
    const headers = { ...PRIVATE, 'Content-Disposition': attachment(fileName) };
    await sendStoredFile(this.storage, key, response, headers);
  }

  @Get(':name/files/:file')
  @Admin()
  @ApiOkResponse({ description: 'A clip or the poster. Honours Range.' })
  async file(
    @Param('name') name: string,
    @Param('file') file: string,
    @Res() response: Response,
  ): Promise<void> {
    const key = `/media/${file.endsWith('.jpg') ? 'poster' : 'clip'}/${file}`;
    if ((await this.videos.byFile(key))?.key !== VIDEO_PREFIX + name) throw nothingHere();
    await sendStoredFile(this.storage, key, response, PRIVATE);
  }

  private async present(video: Video): Promise<AdminVideoDto> {
    const { key, state, progress, problem, facts, edits, captions, files } = video;
    const { canConvert } = this.videos;
    const { fileName, bytes } = await this.uploads.get(key);
    const playsOriginal = video.playsOriginal(canConvert);
    const route = `/api/admin/videos/${videoName(key)}`;
    const addressOf = (file: string): string => `${route}/files/${basename(file)}`;
    return {
      key,
      state,
      progress,
      problem,
      canConvert,
      fileName,
      bytes,
      original: `${route}/original`,
      playsOriginal,
      asUploaded: playsOriginal && !canConvert ? await this.uploads.examineVideo(key) : null,
      facts,
      edits,
      captions,
      files: files && {
        seconds: files.seconds,
        full: addressOf(files.full.key),
        small: addressOf(files.small.key),
        untrimmed: addressOf(files.untrimmed.key),
        poster: addressOf(files.poster),
      },
    };
  }
}
