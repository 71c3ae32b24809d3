import { applyDecorators } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import {
  ChoiceField,
  ClockTimeField,
  DayField,
  DecimalField,
  Field,
  FormattedField,
  IntegerField,
  IntegerParameter,
  ObjectField,
  ObjectListField,
  Rule,
  TextField,
  TextListField,
  Tidy,
} from '../../../platform/http/fields';
import { PagingDto } from '../../../platform/http/paging';
import type { Area } from '../../../shared/drills/area';
import { CATEGORIES, findCategory } from '../../../shared/drills/categories';
import { type Phase, PHASES } from '../../../shared/drills/terms';
import { LIMITS } from '../../../shared/input/limits';
import { findProblem } from '../../../shared/planning/problems';
import { type Kit, PLAN_LIMITS, type PracticeRequest } from '../../../shared/planning/terms';
import { equipmentFault } from '../../catalog';
import type { PlanInput } from '../application/plans';
import type { SwapRequest } from '../application/suggestions';
import type { BlockInput } from '../domain/blocks';
import type { PlanPage } from '../domain/plan';

const optional = true;
const clearable = { optional, nullable: true };
const LONGEST_NAME = 64;
const LONGEST_REASON = 500;

export const KIT = { type: 'object', additionalProperties: { type: 'integer' } } as const;
export const SEED = { oneOf: [{ type: 'integer' }, { type: 'string' }] };

export const VARIATION =
  '0 is the drill as written, n its nth progression, and -n its nth regression.';

export function KitField(): PropertyDecorator {
  const description =
    'All the kit at hand: an item that is not named is not there. Null is no limit.';
  return Field({ ...clearable, description }, KIT, Rule('equipment', equipmentFault));
}

export function ProblemField(): PropertyDecorator {
  return FormattedField(
    clearable,
    'must be the id of a problem, such as "bunching"',
    (id) => findProblem(id) !== null,
  );
}

export function CategoryField(): PropertyDecorator {
  return applyDecorators(
    Tidy((value) => (typeof value === 'string' ? (findCategory(value) ?? value) : value)),
    FormattedField(
      clearable,
      `must be one of the ${CATEGORIES.length} categories, such as "Passing"`,
      (text) => Boolean(findCategory(text)),
    ),
  );
}

function seedFault(value: unknown): string | null {
  const isShortText = typeof value === 'string' && value.length <= LONGEST_NAME;
  return isShortText || Number.isSafeInteger(value)
    ? null
    : `must be a whole number, or text of at most ${LONGEST_NAME} characters`;
}

@ApiSchema({ name: 'PlayingSpace', description: 'The ground for all groups together, in metres.' })
export class SpaceDto implements Area {
  @DecimalField(PLAN_LIMITS.space) length!: number;
  @DecimalField(PLAN_LIMITS.space) width!: number;
}

class SquadDto {
  @IntegerField(PLAN_LIMITS.age) age!: number;
  @IntegerField(PLAN_LIMITS.players) players!: number;
  @CategoryField() category?: string | null;

  @KitField() equipment?: Kit | null;

  @ObjectField(SpaceDto, { ...clearable, description: 'Null is no limit.' })
  space?: SpaceDto | null;

  @ProblemField() problem?: string | null;
}

@ApiSchema({ name: 'PracticeRequest' })
export class PracticeRequestDto extends SquadDto implements PracticeRequest {
  @IntegerField(PLAN_LIMITS.minutes) minutes!: number;

  @Field(
    { optional, description: 'The same request and seed give the same practice. 0 by default.' },
    SEED,
    Tidy((value) => value ?? undefined),
    Rule('seed', seedFault),
  )
  seed?: number | string;
}

@ApiSchema({ name: 'SwapRequest' })
export class SwapRequestDto extends SquadDto implements SwapRequest {
  @TextField({ ...clearable, max: LIMITS.slug, description: 'The drill that is going.' })
  drillId?: string | null;

  @ChoiceField(PHASES, { ...clearable, description: "That drill's by default. Null takes any." })
  phase?: Phase | null;

  @TextListField({ optional, items: LIMITS.listItems, max: LIMITS.slug }) taken?: string[];
}

@ApiSchema({ name: 'PlanBlockInput' })
class BlockInputDto implements BlockInput {
  @TextField({ optional, max: LONGEST_NAME, description: 'Made for the block if it has none.' })
  key?: string;

  @TextField({ ...clearable, max: LIMITS.slug }) drillId?: string | null;

  @TextField({ optional, max: LIMITS.title, description: 'Needed by a block without a drill.' })
  title?: string;

  @IntegerField(PLAN_LIMITS.blockMinutes) minutes!: number;
  @TextField({ optional, max: PLAN_LIMITS.notes }) notes?: string;
  @TextField({ optional, max: LONGEST_REASON }) reason?: string;

  @IntegerField({
    optional,
    min: -LIMITS.listItems,
    max: LIMITS.listItems,
    description: `${VARIATION} If absent, it stays. Swapping the drill resets it.`,
  })
  variation?: number;
}

@ApiSchema({ name: 'PlanInput' })
export class PlanInputDto extends SquadDto implements PlanInput {
  @TextField({ optional, max: PLAN_LIMITS.title }) title?: string;
  @DayField(clearable) date?: string | null;
  @ClockTimeField(clearable) time?: string | null;

  @TextField({ optional, max: PLAN_LIMITS.notes }) notes?: string;

  @ObjectListField(BlockInputDto, { items: PLAN_LIMITS.blocks })
  blocks!: BlockInputDto[];
}

@ApiSchema({ name: 'PlanUpdate', description: 'A field that is absent is left as it is.' })
export class PlanUpdateDto extends PlanInputDto {
  @IntegerField({
    optional,
    min: 1,
    max: 2 ** 31,
    description: 'The version that was edited. A save over a newer one is refused.',
  })
  version?: number;
}

export class PlanPageDto extends PagingDto implements PlanPage {
  @DayField(clearable) today?: string | null;
}

export class ProblemQueryDto {
  @IntegerParameter(PLAN_LIMITS.age) age?: number;
}

@ApiSchema({ name: 'DrillChoice' })
export class DrillChoiceDto {
  @TextField({ min: 1, max: LIMITS.slug }) drillId!: string;
}
