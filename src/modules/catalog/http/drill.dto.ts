import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import type { Diagram } from '../../../shared/diagram/document';
import {
  type Level,
  LEVELS,
  ODD_ROLES,
  type OddRole,
  type Phase,
  PHASES,
  type Position,
  POSITIONS,
} from '../../../shared/drills/terms';
import type { Counting } from '../../../shared/planning/drill-kit';
import type { DrillView } from '../application/library';
import { type ShownFilter, WORD_FILTER_NAMES } from '../domain/search/word-filters';
import { AreaDto, AreaSizeDto } from './area.dto';
import { COUNTING, GuidedQuestionDto } from './drill-input.dto';
import { PlaybackDto } from './playback.dto';

const texts = { type: String, isArray: true };

@ApiSchema({ name: 'DrillContents' })
class DrillContentsDto {
  @ApiProperty() setup!: boolean;
  @ApiProperty() steps!: number;
  @ApiProperty() coachingPoints!: number;
  @ApiProperty() keyWords!: number;
  @ApiProperty() questions!: number;
  @ApiProperty() progressions!: number;
  @ApiProperty() regressions!: number;
  @ApiProperty() diagramSteps!: number;
}

@ApiSchema({ name: 'DrillSource' })
class DrillSourceDto {
  @Nullable(String, { description: 'Null if it can no longer be opened.' }) id!: string | null;
  @ApiProperty() title!: string;
}

@ApiSchema({ name: 'OwnMarks' })
class OwnMarksDto {
  @ApiProperty({ description: 'False for somebody who meets it in a plan.' }) isYours!: boolean;
  @Nullable(DrillSourceDto) source!: DrillSourceDto | null;
  @ApiProperty({
    type: 'object',
    additionalProperties: true,
    nullable: true,
    description: 'The part of the diagram to draw as its thumbnail.',
  })
  sketch!: Diagram | null;
}

@ApiSchema({
  name: 'Drill',
  description:
    'The optional fields are absent from lists and from a locked drill; `pdf` is for admins only.',
})
export class DrillDto implements DrillView {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty() description!: string;
  @ApiProperty(texts) categories!: string[];
  @ApiProperty(texts) tags!: string[];
  @ApiProperty({ type: String, enum: LEVELS, nullable: true }) level!: Level | null;
  @ApiProperty({ type: String, enum: POSITIONS, nullable: true }) position!: Position | null;
  @ApiProperty(texts) objectives!: string[];
  @ApiProperty() video!: string;
  @ApiPropertyOptional({
    type: PlaybackDto,
    nullable: true,
    description: 'Only for an uploaded video. Null until this viewer can play it.',
  })
  playback?: PlaybackDto | null;
  @ApiProperty({ description: "Uploaded or linked, or else the diagram's picture or the poster." })
  thumbnail!: string;
  @ApiProperty({ description: 'Uploaded or linked, or else a card can be generated.' })
  hasPdf!: boolean;
  @ApiProperty({ description: 'The PDF is a generated card, which comes on either paper.' })
  pdfIsCard!: boolean;
  @ApiProperty({ description: 'Whether `diagram` is one that can be drawn.' })
  hasDiagram!: boolean;
  @ApiProperty() isPro!: boolean;
  @ApiProperty() published!: boolean;
  @Nullable(Date) publishAt!: Date | null;
  @Nullable(Number) ageMin!: number | null;
  @Nullable(Number) ageMax!: number | null;
  @Nullable(Number) playersMin!: number | null;
  @Nullable(Number) playersMax!: number | null;
  @Nullable(Number) playersAtOnce!: number | null;
  @Nullable(Number) minutes!: number | null;
  @Nullable(AreaDto) area!: AreaDto | null;
  @ApiProperty({ type: [AreaSizeDto] }) areaSizes!: AreaSizeDto[];
  @ApiProperty({ type: 'object', additionalProperties: { type: 'integer' } }) equipment!: Record<
    string,
    number
  >;
  @ApiProperty(COUNTING) equipmentCounting!: Record<string, Counting>;
  @ApiProperty(texts) optionalKit!: string[];
  @ApiProperty({ type: String, enum: PHASES, nullable: true }) phase!: Phase | null;
  @Nullable(Boolean) involvesHeading!: boolean | null;
  @ApiProperty() preventsInjury!: boolean;
  @ApiProperty({ type: String, enum: ODD_ROLES, nullable: true }) oddRole!: OddRole | null;
  @ApiProperty() version!: number;
  @ApiProperty() createdAt!: Date;
  @ApiProperty() updatedAt!: Date;
  @Nullable(Date) publishedAt!: Date | null;
  @Nullable(Date, { description: 'Orders the library. It stays when the drill is republished.' })
  firstPublishedAt!: Date | null;
  @ApiPropertyOptional({ type: OwnMarksDto, description: 'Only on a member’s own drill.' })
  own?: OwnMarksDto;
  @ApiProperty() locked!: boolean;
  @ApiProperty() contents!: DrillContentsDto;
  @ApiPropertyOptional() setup?: string;
  @ApiPropertyOptional(texts) steps?: string[];
  @ApiPropertyOptional(texts) coachingPoints?: string[];
  @ApiPropertyOptional(texts) keyWords?: string[];
  @ApiPropertyOptional({ type: [GuidedQuestionDto] }) questions?: GuidedQuestionDto[];
  @ApiPropertyOptional(texts) progressions?: string[];
  @ApiPropertyOptional(texts) regressions?: string[];
  @ApiPropertyOptional({ type: 'object', additionalProperties: true, nullable: true })
  diagram?: Record<string, unknown> | null;
  @ApiPropertyOptional() pdf?: string;
}

@ApiSchema({ name: 'DrillList' })
export class DrillListDto {
  @ApiProperty({ type: [DrillDto] }) items!: DrillDto[];
}

@ApiSchema({ name: 'WordFilter' })
class WordFilterDto implements ShownFilter {
  @ApiProperty({ type: String, enum: WORD_FILTER_NAMES })
  name!: ShownFilter['name'];
  @ApiProperty({ description: 'As the query field of that name takes it.' }) value!: string;
  @ApiProperty({ description: 'Such as "Age 9" or "Up to 10 min".' }) label!: string;
  @ApiProperty({ description: 'What `q` becomes when this filter is removed.' }) qWithout!: string;
}

@ApiSchema({ name: 'NamedProblem', description: 'One of `GET /plans/problems`.' })
class NamedProblemDto {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty() ageMin!: number;
  @ApiProperty() ageMax!: number;
}

@ApiSchema({ name: 'DrillPage' })
export class DrillPageDto extends DrillListDto {
  @ApiProperty() total!: number;
  @Nullable(String) nextCursor!: string | null;
  @Nullable(String, { description: 'What was searched for instead, when a typo was mended.' })
  correctedQuery!: string | null;
  @ApiProperty({ type: [WordFilterDto], description: 'The filters that were read from `q`.' })
  wordFilters!: WordFilterDto[];
  @ApiProperty({ description: 'No drill has all that `q` asks for, and these have most of it.' })
  isNearest!: boolean;
  @ApiProperty({ type: NamedProblemDto, nullable: true, description: 'The one that `q` names.' })
  problem!: NamedProblemDto | null;
}

@ApiSchema({ name: 'Tags' })
export class TagsDto {
  @ApiProperty(texts) tags!: string[];
}

@ApiSchema({ name: 'Library' })
export class LibraryDto extends TagsDto {
  @ApiProperty() total!: number;
  @ApiProperty() pro!: number;
  @ApiProperty() free!: number;
  @ApiProperty(texts) categories!: string[];
  @Nullable(String) sampleId!: string | null;
}
