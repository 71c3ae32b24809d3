import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import { ProblemDto } from '../../../platform/http/problem.dto';
import { type Phase, PHASES } from '../../../shared/drills/terms';
import type { BetterDrill } from '../../../shared/planning/better-with-pro';
import { type Role, ROLE_MEANINGS } from '../../../shared/planning/groups';
import type { Kit } from '../../../shared/planning/terms';
import { type Condition, CONDITIONS } from '../../../shared/planning/unmet';
import { AreaDto, DrillDto } from '../../catalog';
import type { PlanSummary } from '../application/plan-records';
import type { BlockView, OfflinePlan, PlanView, SharedPlanView } from '../application/plan-views';
import type { SuggestedBlockView, Suggestion } from '../application/suggestions';
import { KIT, PracticeRequestDto, SEED, SpaceDto, VARIATION } from './plan-input.dto';

const UNCOUNTED = {
  type: String,
  isArray: true,
  description: 'The items of which a drill does not say how many. Their number is a minimum.',
};

class TimedBlockDto {
  @ApiProperty() minutes!: number;
  @ApiProperty({ description: 'Minutes from the start of the practice.' }) startsAt!: number;
  @ApiProperty({ type: [Number], description: 'Their sizes.' }) groups!: number[];
  @ApiProperty({
    type: 'array',
    items: { type: 'string', enum: [...Object.keys(ROLE_MEANINGS), null], nullable: true },
    description: 'What the odd player in each group does.',
  })
  roles!: (Role | null)[];
  @ApiProperty({ description: 'The groups and roles in words.' }) grouping!: string;
  @Nullable(AreaDto, { description: 'For one group, at this age and in this space.' })
  area!: AreaDto | null;
  @Nullable(Number, { description: 'How many of the squad play at once, if the drill says.' })
  playersActive!: number | null;
  @ApiProperty({
    type: [String],
    description: 'What differs from the drill as written, and any queue.',
  })
  adaptations!: string[];
  @Nullable(String, { description: 'Why the drill does not suit the squad.' })
  warning!: string | null;
  @ApiProperty({ ...KIT, description: 'For all groups together.' }) equipment!: Kit;
  @ApiProperty(UNCOUNTED) uncounted!: string[];
  @Nullable(Number, { description: 'Minutes into the block.' }) waterBreakAt!: number | null;
  @ApiProperty({ description: 'Why the drill was chosen.' }) reason!: string;
}

class PracticeDto {
  @ApiProperty() age!: number;
  @ApiProperty() players!: number;
  @ApiProperty() minutes!: number;
  @Nullable(String) category!: string | null;
  @Nullable(String) problem!: string | null;
  @Nullable(SpaceDto) space!: SpaceDto | null;
  @ApiProperty({ ...KIT, nullable: true, description: 'The kit at hand.' }) equipment!: Kit | null;
  @ApiProperty({ ...KIT, description: 'What to bring.' }) kit!: Kit;
  @ApiProperty(UNCOUNTED) uncounted!: string[];
}

@ApiSchema({ name: 'SuggestedBlock' })
class SuggestedBlockDto extends TimedBlockDto implements SuggestedBlockView {
  @ApiProperty() drillId!: string;
  @ApiProperty() drill!: DrillDto;
}

@ApiSchema({ name: 'ProblemGuide' })
class ProblemGuideDto {
  @ApiProperty() title!: string;
  @ApiProperty() aim!: string;
  @ApiProperty({ type: [String] }) lookFor!: string[];
  @ApiProperty({ type: [String] }) say!: string[];
}

@ApiSchema({ name: 'TeamProblem' })
class TeamProblemDto extends ProblemGuideDto {
  @ApiProperty() id!: string;
}

@ApiSchema({ name: 'TeamProblemList' })
export class TeamProblemListDto {
  @ApiProperty({ type: [TeamProblemDto] }) items!: TeamProblemDto[];
}

@ApiSchema({ name: 'BetterDrill' })
class BetterDrillDto implements BetterDrill {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ description: 'The id of the drill whose place it would take.' })
  insteadOf!: string;
  @ApiProperty({ description: 'The end of a sentence that starts with its title.' })
  reason!: string;
}

@ApiSchema({ name: 'Suggestion' })
export class SuggestionDto extends PracticeDto implements Suggestion {
  @ApiProperty(SEED) seed!: number | string;
  @ApiProperty({ description: 'False when a category was asked for and no block is in it.' })
  onTopic!: boolean;
  @Nullable(String, { description: 'Says so if some blocks are not on the topic or problem.' })
  fallback!: string | null;
  @Nullable(ProblemGuideDto) guide!: ProblemGuideDto | null;
  @ApiProperty({
    type: [BetterDrillDto],
    description: 'Locked drills that would have fitted better.',
  })
  betterWithPro!: BetterDrillDto[];
  @ApiProperty({ type: [SuggestedBlockDto] }) blocks!: SuggestedBlockDto[];
}

@ApiSchema({ name: 'NearestRequest' })
class NearestRequestDto {
  @ApiProperty() request!: PracticeRequestDto;
  @ApiProperty({ description: 'How it differs, such as "age 6, 8 players".' }) description!: string;
}

@ApiSchema({ name: 'NoPlanFits' })
export class NoPlanFitsDto extends ProblemDto {
  @ApiProperty({ type: String, enum: CONDITIONS }) condition!: Condition;
  @Nullable(NearestRequestDto) nearest!: NearestRequestDto | null;
}

@ApiSchema({ name: 'PlanBlock' })
class PlanBlockDto extends TimedBlockDto implements BlockView {
  @ApiProperty() key!: string;
  @Nullable(String) drillId!: string | null;
  @ApiProperty() title!: string;
  @ApiProperty() notes!: string;
  @ApiProperty({ type: String, enum: PHASES, nullable: true }) phase!: Phase | null;
  @Nullable(DrillDto, { description: 'Whole, unless it is locked.' }) drill!: DrillDto | null;
  @ApiProperty({ description: 'Its drill was deleted or unpublished.' }) drillRemoved!: boolean;
  @ApiProperty({ description: VARIATION }) variation!: number;
  @Nullable(String, { description: 'That progression or regression, unless the drill is locked.' })
  variationText!: string | null;
}

@ApiSchema({ name: 'SharedPlan' })
export class SharedPlanDto extends PracticeDto implements SharedPlanView {
  @ApiProperty() title!: string;
  @Nullable(String) date!: string | null;
  @Nullable(String) time!: string | null;
  @ApiProperty() notes!: string;
  @ApiProperty({ type: [PlanBlockDto] }) blocks!: PlanBlockDto[];
  @ApiProperty() createdAt!: Date;
  @ApiProperty() updatedAt!: Date;
}

@ApiSchema({ name: 'PlanTeam' })
class PlanTeamDto {
  @ApiProperty() id!: string;
  @ApiProperty() name!: string;
}

@ApiSchema({ name: 'Plan' })
export class PlanDto extends SharedPlanDto implements PlanView {
  @ApiProperty() id!: string;
  @ApiProperty() version!: number;
  @Nullable(String, { description: 'Given only to its owner.' }) shareUrl!: string | null;
  @Nullable(PlanTeamDto, { description: 'The team whose practice this is.' })
  team!: PlanTeamDto | null;
  @ApiProperty({ description: "False for the team's assistants." }) canEdit!: boolean;
}

@ApiSchema({ name: 'PlanSummary' })
class PlanSummaryDto implements PlanSummary {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
  @Nullable(String) date!: string | null;
  @Nullable(String) time!: string | null;
  @ApiProperty() age!: number;
  @ApiProperty() players!: number;
  @ApiProperty() minutes!: number;
  @ApiProperty() blockCount!: number;
  @ApiProperty({ type: [String] }) drillIds!: string[];
  @ApiProperty() isShared!: boolean;
  @ApiProperty() updatedAt!: Date;
}

@ApiSchema({ name: 'PlanList' })
export class PlanListDto {
  @ApiProperty({ type: [PlanSummaryDto] }) items!: PlanSummaryDto[];
  @ApiProperty({ description: 'How many the member has, on all pages.' }) total!: number;
  @Nullable(Number, { description: 'How many a free member may have. Null for a Pro member.' })
  limit!: number | null;
}

@ApiSchema({ name: 'OfflinePlan' })
export class OfflinePlanDto implements OfflinePlan {
  @ApiProperty() plan!: PlanDto;
  @ApiProperty({ type: [DrillDto], description: 'Whole drills to swap in at the field.' })
  reserves!: DrillDto[];
}

@ApiSchema({ name: 'OfflineSharedPlan' })
export class OfflineSharedPlanDto implements OfflinePlan<SharedPlanView> {
  @ApiProperty() plan!: SharedPlanDto;
  @ApiProperty({ type: [DrillDto], description: 'Drills that are open to the viewer.' })
  reserves!: DrillDto[];
}
