import { extname } from 'node:path';
import { Controller, Delete, Get, Param, Put, Req, Res } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { AppError } from '../../kernel/errors';
import { FileStorage } from '../../kernel/file-storage';
import { Audited } from '../../platform/audit/audited';
import { FileReceiver, TakesFile } from '../../platform/files/receive-file';
import { FOR_EVERYONE, sendStoredFile } from '../../platform/files/send-stored-file';
import { Admin, Anonymous } from '../../platform/http/access';
import { AnswersNothing } from '../../platform/http/answers';
import { ChoiceField } from '../../platform/http/fields';
import { Once } from '../../platform/writes/once';
import { UPLOAD_LIMITS } from '../../shared/input/limits';
import { BrandCopies } from './brand-copies';
import { BRAND_IMAGE_PATH, BRAND_IMAGES, type BrandImage, Branding } from './branding';

class ImageParamDto {
  @ChoiceField(BRAND_IMAGES) image!: BrandImage;
}

@ApiTags('site')
@Controller()
export class BrandingController {
  constructor(
    private readonly branding: Branding,
    private readonly copies: BrandCopies,
    private readonly receiver: FileReceiver,
    private readonly storage: FileStorage,
  ) {}

  @Put('api/admin/branding/:image')
  @Admin()
  @Audited('Uploaded image', ({ params }) => params.image)
  @TakesFile()
  @AnswersNothing()
  replace(@Param() { image }: ImageParamDto, @Req() request: Request): Promise<void> {
    return this.receiver.receive(request, UPLOAD_LIMITS.thumbnail, ({ path }) =>
      this.branding.replace(image, path),
    );
  }

  @Delete('api/admin/branding/:image')
  @Admin()
  @Once({ overNetwork: true })
  @Audited('Removed image', ({ params }) => params.image)
  @AnswersNothing()
  remove(@Param() { image }: ImageParamDto): Promise<void> {
    return this.branding.remove(image);
  }

  @Get(`${BRAND_IMAGE_PATH}/:name`)
  @Anonymous()
  @ApiOkResponse({ description: "The logo, the hero image, the coach's photo, or a copy of one" })
  async send(@Param('name') name: string, @Res() response: Response): Promise<void> {
    const key = `${BRAND_IMAGE_PATH}/${name}`;
    const image = await this.branding.inUse(key);
    if (image === key) return sendStoredFile(this.storage, key, response, FOR_EVERYONE);
    const copy = image && (await this.copies.find(image, key));
    if (!copy) throw new AppError('not_found', 'There is no such image.');
    response.type(extname(key)).set(FOR_EVERYONE).send(copy);
  }
}
