import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { AppError } from '../../kernel/errors';
import { FileStorage } from '../../kernel/file-storage';
import { Signer } from '../../kernel/signer';
import { Anonymous } from '../http/access';
import { TokenDto } from '../http/token.dto';
import { attachment } from './attachment';
import { SIGNED_FILE_PATH } from './linked-storage';
import { sendStoredFile } from './send-stored-file';

/** Answers the links that the storage signs. */
@ApiTags('files')
@Controller(SIGNED_FILE_PATH)
export class SignedFilesController {
  constructor(
    private readonly signer: Signer,
    private readonly storage: FileStorage,
  ) {}

  @Get()
  @Anonymous()
  @ApiOkResponse({ description: 'The file, as an attachment' })
  async send(@Query() { token }: TokenDto, @Res() response: Response): Promise<void> {
    const { key, fileName } = this.signer.verify('file', token) ?? {};
    if (!key || !fileName) {
      throw new AppError(
        'link_expired',
        'This download link has expired. Download the drill again.',
      );
    }
    await sendStoredFile(this.storage, key, response, {
      'Content-Disposition': attachment(fileName),
      'Cache-Control': 'private, no-store',
    });
  }
}
