import { applyDecorators } from '@nestjs/common';
import { type ApiPropertyOptions, ApiSchema } from '@nestjs/swagger';
import { isObject } from 'class-validator';
import {
  BooleanField,
  ChoiceField,
  Field,
  IntegerField,
  ObjectField,
  ObjectListField,
  Rule,
  TextField,
  TextListField,
  Tidy,
  TimeField,
} from '../../../platform/http/fields';
import { CATEGORIES, findCategory } from '../../../shared/drills/categories';
import { claimsToBeDiagram } from '../../../shared/diagram/document';
import { checkDiagram } from '../../../shared/diagram/validate';
import {
  type GuidedQuestion,
  type Level,
  LEVELS,
  ODD_ROLES,
  type OddRole,
  type Phase,
  PHASES,
  type Position,
  POSITIONS,
} from '../../../shared/drills/terms';
import { LIMITS } from '../../../shared/input/limits';
import { parseWebLink } from '../../../shared/input/links';
import { isGeneratedThumbnail, isUploadKey } from '../../../shared/media/addresses';
import { COUNTED_BY, type Counting } from '../../../shared/planning/drill-kit';
import { isSlug, slugify } from '../../../shared/drills/slug';
import { completeVideoLink } from '../../../shared/media/video-links';
import type { DrillChanges } from '../domain/drill';
import { AreaDto, AreaSizeDto } from './area.dto';

const optional = true;
const clearable = { optional, nullable: true };

/** For fields whose empty value is not null, null means that empty value. */
function NullAs(empty: () => unknown): PropertyDecorator {
  return Tidy((value) => (value === null ? empty() : value));
}

function LongText(): PropertyDecorator {
  return applyDecorators(
    NullAs(() => ''),
    TextField({ optional, max: LIMITS.text }),
  );
}

function List(items: number = LIMITS.listItems, max: number = LIMITS.listItem): PropertyDecorator {
  return applyDecorators(
    NullAs(() => []),
    TextListField({ optional, items, max }),
  );
}

function Count(max: number): PropertyDecorator {
  return IntegerField({ ...clearable, min: 1, max });
}

function Link(kinds: string, isUsable: (text: string) => boolean): PropertyDecorator {
  return applyDecorators(
    NullAs(() => ''),
    TextField({ optional, max: LIMITS.link, description: `It must be ${kinds}.` }),
    Tidy((value) => (typeof value === 'string' ? completeVideoLink(value) : value)),
    Rule('link', (value) => (value === '' || isUsable(String(value)) ? null : `must be ${kinds}`)),
  );
}

function LinkOrUpload(): PropertyDecorator {
  return Link(
    "an http or https link, or an upload's key",
    (text) => isUploadKey(text) || parseWebLink(text) !== null,
  );
}

export function LinkOnly(): PropertyDecorator {
  return Link('an http or https link', (text) => parseWebLink(text) !== null);
}

/**
 * A client that reads a drill and saves it back sends the generated thumbnail. Don't store that.
 */
function withoutGeneratedThumbnail(value: unknown): unknown {
  return typeof value === 'string' && isGeneratedThumbnail(value.trim()) ? '' : value;
}

/** An object without the format's mark is the client's own, and is kept as it is. */
function diagramFault(value: unknown): string | null {
  if (!isObject(value)) return 'must be an object';
  const fault = claimsToBeDiagram(value) && checkDiagram(value).fault;
  return fault ? `is not valid: ${fault}` : null;
}

function slugFault(value: unknown): string | null {
  const text = String(value);
  return isSlug(text)
    ? null
    : `can hold only lower-case letters, digits and hyphens, such as "${slugify(text)}"`;
}

function inUsualSpelling(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  return value.map((item: unknown) =>
    typeof item === 'string' ? (findCategory(item) ?? item) : item,
  );
}

function categoriesFault(value: unknown): string | null {
  const unknown = Array.isArray(value)
    ? value.map(String).find((item) => !findCategory(item))
    : undefined;
  return unknown === undefined
    ? null
    : `has "${unknown}", which is not one of the ${CATEGORIES.length} categories`;
}

export function equipmentFault(value: unknown): string | null {
  if (!isObject(value)) return 'must be an object of item and count, such as {"cones": 8}';
  const entries: [string, unknown][] = Object.entries(value);
  if (entries.length > LIMITS.equipmentItems)
    return `can have at most ${LIMITS.equipmentItems} items`;
  for (const [item, count] of entries) {
    if (!item.trim() || item.length > LIMITS.tag)
      return `needs a name of 1 to ${LIMITS.tag} characters for each item`;
    if (!Number.isInteger(count) || Number(count) < 0 || Number(count) > LIMITS.equipmentCount) {
      return `needs a whole number up to ${LIMITS.equipmentCount} for "${item}"`;
    }
  }
  return null;
}

function countingFault(value: unknown): string | null {
  const example = '{"balls": {"by": "player", "each": 1}}';
  if (!isObject(value)) return `must be an object, such as ${example}`;
  const isCount = (count: unknown): boolean =>
    Number.isInteger(count) && Number(count) >= 1 && Number(count) <= LIMITS.equipmentCount;
  const isCounting = (it: unknown): boolean =>
    isObject<Partial<Counting>>(it) && COUNTED_BY.some((by) => by === it.by) && isCount(it.each);
  return Object.values(value).every(isCounting)
    ? null
    : `needs "by" (${COUNTED_BY.join(', ')}) and "each" (1 to ${LIMITS.equipmentCount}) for every item, such as ${example}`;
}

export const COUNTING: ApiPropertyOptions = {
  type: 'object',
  additionalProperties: {
    type: 'object',
    required: ['by', 'each'],
    properties: {
      by: { type: 'string', enum: [...COUNTED_BY] },
      each: { type: 'integer' },
      total: { type: 'integer', description: 'What `equipment` holds. Leave it out to write.' },
    },
  },
};

@ApiSchema({ name: 'GuidedQuestion' })
export class GuidedQuestionDto implements GuidedQuestion {
  @TextField({ min: 1, max: LIMITS.listItem }) question!: string;
  @TextField({ max: LIMITS.listItem }) answer!: string;
}

@ApiSchema({ name: 'DrillInput', description: 'A field that is absent is left as it is.' })
export class DrillInputDto implements DrillChanges {
  @Rule('slug', slugFault)
  @TextField({ min: 1, max: LIMITS.slug })
  id!: string;

  @TextField({ min: 1, max: LIMITS.title }) title!: string;
  @LongText() description?: string;

  @Rule('categories', categoriesFault)
  @Tidy(inUsualSpelling)
  @List(LIMITS.listItems, LIMITS.tag)
  categories?: string[];

  @List(LIMITS.tags, LIMITS.tag) tags?: string[];
  @ChoiceField(LEVELS, clearable) level?: Level | null;
  @ChoiceField(POSITIONS, clearable) position?: Position | null;
  @List() objectives?: string[];
  @LinkOrUpload() video?: string;
  @Tidy(withoutGeneratedThumbnail) @LinkOrUpload() thumbnail?: string;
  @LinkOrUpload() pdf?: string;
  @BooleanField({ optional }) isPro?: boolean;
  @BooleanField({ optional }) published?: boolean;
  @TimeField({ ...clearable, description: 'Unpublishes the drill until then.' })
  publishAt?: Date | null;
  @Count(LIMITS.age) ageMin?: number | null;
  @Count(LIMITS.age) ageMax?: number | null;
  @Count(LIMITS.players) playersMin?: number | null;
  @Count(LIMITS.players) playersMax?: number | null;

  @IntegerField({
    ...clearable,
    min: 1,
    max: LIMITS.players,
    description: 'How many of one group play at the same time, while the others wait.',
  })
  playersAtOnce?: number | null;

  @Count(LIMITS.minutes) minutes?: number | null;
  @ObjectField(AreaDto, clearable) area?: AreaDto | null;

  @NullAs(() => [])
  @ObjectListField(AreaSizeDto, {
    optional,
    items: LIMITS.areaSizes,
    description: 'The first that applies to a group takes the place of `area`.',
  })
  areaSizes?: AreaSizeDto[];

  @Field(
    { optional },
    { type: 'object', additionalProperties: { type: 'integer' } },
    NullAs(() => ({})),
    Rule('equipment', equipmentFault),
  )
  equipment?: Record<string, number>;

  @Field(
    {
      optional,
      description: 'The items of `equipment` that are for each player or pair, or have no count.',
    },
    COUNTING,
    NullAs(() => ({})),
    Rule('equipmentCounting', countingFault),
  )
  equipmentCounting?: Record<string, Counting>;

  @NullAs(() => [])
  @TextListField({
    optional,
    items: LIMITS.equipmentItems,
    max: LIMITS.tag,
    description:
      'The items of `equipment` that a coach can do without. Cones stand in for goals and poles.',
  })
  optionalKit?: string[];

  @ChoiceField(PHASES, clearable) phase?: Phase | null;
  @BooleanField(clearable) involvesHeading?: boolean | null;
  @NullAs(() => false) @BooleanField({ optional }) preventsInjury?: boolean;
  @ChoiceField(ODD_ROLES, {
    ...clearable,
    description: 'What the player left over by an odd number does. `none`: any number works.',
  })
  oddRole?: OddRole | null;
  @LongText() setup?: string;
  @List() steps?: string[];
  @List() coachingPoints?: string[];
  @List(LIMITS.keyWords, LIMITS.tag) keyWords?: string[];

  @NullAs(() => [])
  @ObjectListField(GuidedQuestionDto, { optional, items: LIMITS.questions })
  questions?: GuidedQuestionDto[];

  @List() progressions?: string[];
  @List() regressions?: string[];

  @Field(clearable, { type: 'object', additionalProperties: true }, Rule('diagram', diagramFault))
  diagram?: Record<string, unknown> | null;

  @IntegerField({
    optional,
    min: 1,
    max: 2 ** 31,
    description: 'The version that was edited. A save over a newer one is refused.',
  })
  version?: number;
}
