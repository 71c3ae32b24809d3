import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { UPLOAD_KINDS, type UploadKind } from '../../../shared/input/limits';
import type { Upload } from '../domain/upload';

@ApiSchema({ name: 'Upload' })
export class UploadDto implements Upload {
  @ApiProperty() key!: string;
  @ApiProperty({ type: String, enum: UPLOAD_KINDS }) kind!: UploadKind;
  @ApiProperty() fileName!: string;
  @ApiProperty() bytes!: number;
}
