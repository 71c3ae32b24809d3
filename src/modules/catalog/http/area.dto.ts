import { ApiSchema } from '@nestjs/swagger';
import { DecimalField, IntegerField } from '../../../platform/http/fields';
import type { Area, AreaSize } from '../../../shared/drills/area';
import { LIMITS } from '../../../shared/input/limits';

const AGE = { optional: true, min: 1, max: LIMITS.age };
const PLAYERS = { optional: true, min: 1, max: LIMITS.players };

@ApiSchema({ name: 'Area', description: 'In metres.' })
export class AreaDto implements Area {
  @DecimalField({ min: 1, max: LIMITS.areaMetres }) length!: number;
  @DecimalField({ min: 1, max: LIMITS.areaMetres }) width!: number;
}

@ApiSchema({
  name: 'AreaSize',
  description: 'In metres, for some ages or sizes of group. A limit that is left out is no limit.',
})
export class AreaSizeDto extends AreaDto implements AreaSize {
  @IntegerField(AGE) ageMin?: number;
  @IntegerField(AGE) ageMax?: number;
  @IntegerField(PLAYERS) playersMin?: number;
  @IntegerField(PLAYERS) playersMax?: number;
}
