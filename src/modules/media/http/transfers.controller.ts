import { ReadableStream } from 'node:stream/web';
import { Controller, Delete, Head, Patch, Post, Req, Res } from '@nestjs/common';
import { ApiResponse, ApiTags } from '@nestjs/swagger';
import type { Server } from '@tus/server';
import type { Request as HttpRequest, Response as HttpResponse } from 'express';
import { AppError } from '../../../kernel/errors';
import { Audited } from '../../../platform/audit/audited';
import { Admin } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { UuidParam } from '../../../platform/http/uuid-param';
import { TRANSFERS_PATH } from '../../../shared/media/transfers';
import { Transfers } from '../application/transfers';
import { UploadDto } from './upload.dto';

const TUS_VERSION = '1.0.0';
const TUS_HEADER = /^(tus-resumable|upload-.+|content-(type|length))$/;

/** Ends quietly where the connection was lost, so that what did arrive is kept. */
async function* bodyOf(request: HttpRequest): AsyncGenerator<Buffer> {
  const chunks = request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
  try {
    yield* chunks;
  } catch (error) {
    if (!request.destroyed) throw error;
  }
}

/** Uploads a video by tus 1.0. */
@ApiTags('files')
@Controller(TRANSFERS_PATH)
export class TransfersController {
  private tus?: Promise<Server>;

  constructor(private readonly transfers: Transfers) {}

  @Post()
  @Admin()
  @ApiResponse({ status: 201, description: 'Begins a tus upload. `Location` is its address.' })
  begin(@Req() request: HttpRequest, @Res() response: HttpResponse): Promise<void> {
    return this.answer('', request, response);
  }

  @Head(':id')
  @Admin()
  @ApiResponse({ status: 200, description: '`Upload-Offset` says how much has arrived.' })
  offset(
    @UuidParam('id') id: string,
    @Req() request: HttpRequest,
    @Res() response: HttpResponse,
  ): Promise<void> {
    return this.answer(id, request, response);
  }

  @Patch(':id')
  @Admin()
  @ApiResponse({ status: 204, description: 'Adds the body at `Upload-Offset`.' })
  append(
    @UuidParam('id') id: string,
    @Req() request: HttpRequest,
    @Res() response: HttpResponse,
  ): Promise<void> {
    return this.answer(id, request, response);
  }

  @Delete(':id')
  @Admin()
  @ApiResponse({ status: 204, description: 'Gives the upload up.' })
  cancel(
    @UuidParam('id') id: string,
    @Req() request: HttpRequest,
    @Res() response: HttpResponse,
  ): Promise<void> {
    return this.answer(id, request, response);
  }

  @Post(':id/finish')
  @Admin()
  @Audited<unknown, UploadDto>('Uploaded file', ({ result }) => result.fileName)
  @Answers(UploadDto)
  finish(@UuidParam('id') id: string): Promise<UploadDto> {
    return this.transfers.finish(id);
  }

  /**
   * The library's entry for Node reads a body through `Readable.toWeb`, which on Node 20 queues
   * thousands of chunks while the storage is slow. This body is read only as it is stored.
   */
  private async answer(id: string, request: HttpRequest, response: HttpResponse): Promise<void> {
    // Loaded at the first upload, since most processes never see one.
    this.tus ??= import('./tus-server.ts').then((it) => it.createTusServer(this.transfers));
    const body = bodyOf(request);
    const asked = new Request(`http://localhost${TRANSFERS_PATH}/${id}`, {
      method: request.method,
      headers: Object.entries(request.headers)
        .filter(([name]) => TUS_HEADER.test(name))
        .map(([name, value]) => [name, String(value)]),
      body: request.method === 'HEAD' ? null : (ReadableStream.from(body) as BodyInit),
      duplex: 'half',
    } as RequestInit);
    response.set('Tus-Resumable', TUS_VERSION);
    try {
      const answer = await (await this.tus).handleWeb(asked);
      if (answer.status === 400) throw new AppError('bad_request', (await answer.text()).trim());
      if (answer.status === 412) response.set('Tus-Version', TUS_VERSION);
      response.status(answer.status).set(Object.fromEntries(answer.headers));
      response.end(await answer.text());
    } finally {
      // A browser shows a refusal only once all of its body has been taken.
      void body.return(undefined).then(() => request.resume());
    }
  }
}
