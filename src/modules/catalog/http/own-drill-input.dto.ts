import { ApiSchema, OmitType } from '@nestjs/swagger';
import { BooleanField, TextField } from '../../../platform/http/fields';
import { LIMITS } from '../../../shared/input/limits';
import { LIBRARY_FIELDS } from '../domain/own-drill';
import { DrillInputDto, LinkOnly } from './drill-input.dto';

class OwnFieldsDto extends OmitType(DrillInputDto, [...LIBRARY_FIELDS, 'title', 'video']) {
  @LinkOnly() video?: string;
}

@ApiSchema({ name: 'OwnDrillChanges', description: 'A field that is absent is left as it is.' })
export class OwnDrillChangesDto extends OwnFieldsDto {
  @TextField({ optional: true, min: 1, max: LIMITS.title }) title?: string;
}

@ApiSchema({ name: 'OwnDrillInput', description: 'It needs a `title`, or `copyOf`.' })
export class OwnDrillInputDto extends OmitType(OwnDrillChangesDto, ['version']) {
  @TextField({
    optional: true,
    min: 1,
    max: LIMITS.slug,
    description: 'The id of a drill to copy. Other fields take the place of its own.',
  })
  copyOf?: string;

  @BooleanField({
    optional: true,
    description:
      'Without `copyOf`: it was adapted from a Pro drill that is gone, and stays as locked.',
  })
  copyOfPro?: boolean;
}
