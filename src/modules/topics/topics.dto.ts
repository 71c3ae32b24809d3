import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../platform/http/answers';
import { TextField } from '../../platform/http/fields';
import { CATEGORIES, type Category } from '../../shared/drills/categories';
import { type Phase, PHASES } from '../../shared/drills/terms';
import { LONGEST_INTRO } from '../../shared/site/topics';
import type { ReadyPractice } from './ready-practice';
import type { TopicMenu, TopicSummary, TopicView } from './topics';

@ApiSchema({ name: 'TopicMenu', description: 'Categories and ages that have an indexed page.' })
export class TopicMenuDto implements TopicMenu {
  @ApiProperty({ type: String, enum: CATEGORIES, isArray: true }) categories!: Category[];
  @ApiProperty({ type: [Number], description: 'U10 is age 9.' }) ages!: number[];
}

@ApiSchema({ name: 'ReadyBlock' })
class ReadyBlockDto {
  @ApiProperty() drillId!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ type: String, enum: PHASES, nullable: true }) phase!: Phase | null;
  @ApiProperty() minutes!: number;
}

@ApiSchema({ name: 'ReadyPractice', description: 'Made of free drills only.' })
class ReadyPracticeDto implements ReadyPractice {
  @ApiProperty() age!: number;
  @ApiProperty() players!: number;
  @ApiProperty() minutes!: number;
  @ApiProperty({ type: [ReadyBlockDto] }) blocks!: ReadyBlockDto[];
  @ApiProperty({ description: 'Opens these drills in the planner.' }) url!: string;
}

@ApiSchema({ name: 'TopicSummary' })
class TopicSummaryDto implements TopicSummary {
  @ApiProperty({ description: 'Such as `passing`, `u10` or `passing-u10`.' }) id!: string;
  @ApiProperty() path!: string;
  @ApiProperty() heading!: string;
  @ApiProperty({ description: 'Published drills.' }) total!: number;
  @ApiProperty() free!: number;
  @ApiProperty() indexed!: boolean;
  @ApiProperty() intro!: string;
  @ApiProperty() hasOwnIntro!: boolean;
}

@ApiSchema({ name: 'Topic' })
export class TopicDto extends TopicSummaryDto implements TopicView {
  @ApiProperty() description!: string;
  @Nullable(ReadyPracticeDto) practice!: ReadyPracticeDto | null;
  @ApiProperty() related!: TopicMenuDto;
}

@ApiSchema({ name: 'TopicList' })
export class TopicListDto {
  @ApiProperty({ type: [TopicSummaryDto] }) items!: TopicSummaryDto[];
}

@ApiSchema({ name: 'TopicIntro' })
export class TopicIntroDto {
  @TextField({ min: 1, max: LONGEST_INTRO }) intro!: string;
}
