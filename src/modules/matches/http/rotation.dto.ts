import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import {
  BooleanField,
  DecimalField,
  Field,
  ObjectListField,
  Rule,
} from '../../../platform/http/fields';
import { ProblemDto } from '../../../platform/http/problem.dto';
import { FORMAT_LIMITS } from '../../../shared/match/format';
import type { Lineup } from '../../../shared/match/positions';
import {
  type Obstacle,
  OBSTACLES,
  type RotationPlayer,
  UNFAIR_REASONS,
  type Unfairness,
} from '../../../shared/match/rotation-types';
import { TEAM_LIMITS } from '../../../shared/season/team';
import type { OpenRotation, OpenRotationRequest } from '../application/open-rotation';
import { MatchFormatDto } from './match.dto';

const optional = true;
const LONGEST_ID = 100;
const MINUTE = {
  optional,
  min: 0,
  max: FORMAT_LIMITS.periods.max * FORMAT_LIMITS.periodMinutes.max,
};

function idFault(id: unknown): string | null {
  const isId = typeof id === 'string' && id !== '' && id.length <= LONGEST_ID;
  return isId ? null : `must be text of 1 to ${LONGEST_ID} characters`;
}

@ApiSchema({ name: 'RotationPlayer' })
class RotationPlayerDto implements RotationPlayer {
  // Not a `TextField`, which trims: an id must come back as it was sent.
  @Field({}, { type: String, maxLength: LONGEST_ID }, Rule('id', idFault)) id!: string;

  @BooleanField({ optional, description: 'True by default.' }) canKeep?: boolean;
  @DecimalField({ ...MINUTE, description: 'The match minute at which they arrive.' }) from?: number;
  @DecimalField({ ...MINUTE, description: 'The match minute at which they leave.' }) until?: number;
}

@ApiSchema({ name: 'RotationRequest' })
export class RotationRequestDto extends MatchFormatDto implements OpenRotationRequest {
  @ObjectListField(RotationPlayerDto, { items: TEAM_LIMITS.players.max })
  players!: RotationPlayerDto[];
}

@ApiSchema({ name: 'RotationShift' })
class ShiftDto {
  @ApiProperty({ description: 'In match minutes. May be a fraction.' }) start!: number;
  @ApiProperty({ description: 'May be a fraction.' }) minutes!: number;
  @ApiProperty({ type: [String], description: 'With the keeper.' }) onField!: string[];
  @Nullable(String) keeper!: string | null;

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'string' },
    description: 'The id of the player at each position, such as `GK` or `LB`.',
  })
  lineup!: Lineup;
}

@ApiSchema({ name: 'Unfairness' })
class UnfairnessDto implements Unfairness {
  @ApiProperty() playerId!: string;
  @ApiProperty({ type: String, enum: ['more', 'fewer'] }) gets!: Unfairness['gets'];
  @ApiProperty({ type: String, enum: UNFAIR_REASONS }) reason!: Unfairness['reason'];
}

@ApiSchema({ name: 'Rotation' })
export class RotationDto implements OpenRotation {
  @ApiProperty({ type: [ShiftDto] }) shifts!: ShiftDto[];

  @ApiProperty({
    type: [UnfairnessDto],
    description: "Those whose minutes can't be within a shift of the rest.",
  })
  unfair!: UnfairnessDto[];
}

@ApiSchema({ name: 'NearestRotationRequest' })
class NearestRequestDto {
  @ApiProperty({ description: 'How it differs, such as "Play 5 a side".' }) description!: string;
  @ApiProperty({ type: RotationRequestDto }) request!: RotationRequestDto;
}

@ApiSchema({ name: 'NoRotationFits' })
export class NoRotationFitsDto extends ProblemDto {
  @ApiProperty({ type: String, enum: OBSTACLES }) condition!: Obstacle['code'];
  @Nullable(NearestRequestDto) nearest!: NearestRequestDto | null;
}
