import { ApiSchema } from '@nestjs/swagger';
import { TextField } from '../../../platform/http/fields';
import { LONGEST_ORIGIN_VALUE, type Origin } from '../../../shared/growth/origin';

const value = { optional: true, max: LONGEST_ORIGIN_VALUE };

@ApiSchema({ name: 'SignUpOrigin', description: 'Where the visitor came from.' })
export class OriginDto implements Partial<Origin> {
  @TextField({ ...value, description: 'Only a public host name is kept.' }) referrer?: string;
  @TextField({ ...value, description: "Only a public page's path is kept." }) firstPage?: string;
  @TextField(value) utmSource?: string;
  @TextField(value) utmMedium?: string;
  @TextField(value) utmCampaign?: string;
  @TextField(value) utmContent?: string;
  @TextField(value) utmTerm?: string;
}
