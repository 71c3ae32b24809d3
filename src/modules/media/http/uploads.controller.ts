import { Controller, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { FileStorage } from '../../../kernel/file-storage';
import type { Viewer } from '../../../kernel/viewer';
import { Audited } from '../../../platform/audit/audited';
import { FileReceiver, TakesFile } from '../../../platform/files/receive-file';
import { FOR_EVERYONE, sendStoredFile } from '../../../platform/files/send-stored-file';
import { Admin, CurrentViewer, Public } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { ChoiceField, TextField } from '../../../platform/http/fields';
import { LIMITS, UPLOAD_KINDS, UPLOAD_LIMITS, type UploadKind } from '../../../shared/input/limits';
import { MEDIA_PREFIX } from '../../../shared/media/addresses';
import { Uploads } from '../application/uploads';
import { UploadDto } from './upload.dto';

class KindQueryDto {
  @ChoiceField(UPLOAD_KINDS) kind!: UploadKind;
}

class KeyQueryDto {
  @TextField({ min: 1, max: LIMITS.link }) key!: string;
}

const CACHING = {
  everyone: FOR_EVERYONE,
  admins: { 'Cache-Control': 'private, no-store' },
};

@ApiTags('files')
@Controller()
export class UploadsController {
  constructor(
    private readonly uploads: Uploads,
    private readonly receiver: FileReceiver,
    private readonly storage: FileStorage,
  ) {}

  @Post('api/admin/uploads')
  @Admin()
  @Audited<unknown, UploadDto>('Uploaded file', ({ result }) => result.fileName)
  @TakesFile()
  @Answers(UploadDto, 201)
  upload(@Query() { kind }: KindQueryDto, @Req() request: Request): Promise<UploadDto> {
    return this.receiver.receive(request, UPLOAD_LIMITS[kind], (file) =>
      this.uploads.store(kind, file),
    );
  }

  @Get('api/admin/uploads')
  @Admin()
  @Answers(UploadDto)
  describe(@Query() { key }: KeyQueryDto): Promise<UploadDto> {
    return this.uploads.get(key);
  }

  @Get(`${MEDIA_PREFIX}:kind/:name`)
  @Public()
  @ApiOkResponse({ description: "A drill's thumbnail." })
  async media(
    @Param('kind') kind: string,
    @Param('name') name: string,
    @CurrentViewer() viewer: Viewer,
    @Res() response: Response,
  ): Promise<void> {
    const key = `${MEDIA_PREFIX}${kind}/${name}`;
    const audience = await this.uploads.audienceOf(key, viewer);
    // A sign-in that was renewed on the way here must not end up in a shared cache.
    if (audience === 'everyone') response.removeHeader('Set-Cookie');
    await sendStoredFile(this.storage, key, response, CACHING[audience]);
  }
}
