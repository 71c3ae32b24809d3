import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import { ChoiceField, IntegerParameter } from '../../../platform/http/fields';
import { UPGRADE_CAUSES, type UpgradeCause } from '../../../shared/growth/upgrade-causes';
import {
  type Funnel,
  type Retention,
  RETENTION_KINDS,
  type RetentionKind,
  type Upgrades,
} from '../application/journey-reports';
import { type Dimension, DIMENSIONS } from '../domain/journey-figures';
import type { Sources } from '../domain/sources';

export class RecentQueryDto {
  @IntegerParameter({ min: 1, max: 3650, description: 'Without it, all time.' }) days?: number;
}

export class SourcesQueryDto extends RecentQueryDto {
  @ChoiceField(DIMENSIONS, { optional: true }) by?: Dimension;
}

export class RetentionQueryDto {
  @ChoiceField(RETENTION_KINDS, { optional: true }) of?: RetentionKind;
}

class ConversionsDto {
  @ApiProperty({ description: 'Members who began a trial.' }) trials!: number;
  @ApiProperty({ description: 'Members who paid at least once.' }) subscribers!: number;
  @ApiProperty() payingNow!: number;
}

@ApiSchema({ name: 'Funnel' })
export class FunnelDto extends ConversionsDto implements Funnel {
  @ApiProperty() signUps!: number;
  @ApiProperty({ description: 'Members who planned a practice.' }) practices!: number;
  @ApiProperty({ description: 'Members who started or joined a team.' }) teams!: number;
}

@ApiSchema({ name: 'SourceFigures' })
class SourceFiguresDto extends ConversionsDto {
  @ApiProperty() signUps!: number;
  @Nullable(Number, { description: 'Subscribers, in percent of sign-ups.' }) rate!: number | null;
}

@ApiSchema({ name: 'NamedSource' })
class NamedSourceDto extends SourceFiguresDto {
  @ApiProperty() name!: string;
}

@ApiSchema({ name: 'SignUpSources' })
export class SourcesDto implements Sources {
  @ApiProperty({ type: [NamedSourceDto] }) items!: NamedSourceDto[];
  @ApiProperty({ description: 'Those past the first 20, together.' }) others!: SourceFiguresDto;
  @ApiProperty({ description: 'Came without one.' }) none!: SourceFiguresDto;
  @ApiProperty({ description: 'Nothing was recorded.' }) unknown!: SourceFiguresDto;
}

@ApiSchema({ name: 'UpgradeCauseFigures' })
class CauseFiguresDto extends ConversionsDto {
  @ApiProperty({ type: String, enum: UPGRADE_CAUSES, nullable: true }) cause!: UpgradeCause | null;
}

@ApiSchema({ name: 'UpgradeDrillFigures' })
class DrillFiguresDto extends ConversionsDto {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
}

@ApiSchema({ name: 'Upgrades' })
export class UpgradesDto implements Upgrades {
  @ApiProperty({ type: [CauseFiguresDto] }) causes!: CauseFiguresDto[];
  @ApiProperty({ type: [DrillFiguresDto] }) drills!: DrillFiguresDto[];
}

@ApiSchema({ name: 'RetentionCell' })
class RetentionCellDto {
  @ApiProperty() members!: number;
  @ApiProperty({ description: 'Those who could have been kept.' }) of!: number;
  @Nullable(Number) rate!: number | null;
}

@ApiSchema({ name: 'Cohort' })
class CohortDto {
  @ApiProperty({ description: 'YYYY-MM' }) month!: string;
  @ApiProperty() size!: number;
  @ApiProperty({ type: [RetentionCellDto], description: 'From the month of joining to this one.' })
  months!: RetentionCellDto[];
}

@ApiSchema({ name: 'Retention' })
export class RetentionDto implements Retention {
  @ApiProperty() timeZone!: string;
  @ApiProperty({ type: [CohortDto] }) cohorts!: CohortDto[];
}
