// A class for each type of event, so that each is checked and documented with only its own fields.
import type { Type as Class } from '@nestjs/common';
import { ApiExtraModels, ApiSchema, getSchemaPath } from '@nestjs/swagger';
import { plainToInstance } from 'class-transformer';
import { isObject, isUUID, ValidateNested } from 'class-validator';
import {
  BooleanField,
  ChoiceField,
  DecimalField,
  Field,
  IntegerField,
  Rule,
  Tidy,
  UuidField,
} from '../../../platform/http/fields';
import { type MatchEvent, type Side, SIDES } from '../../../shared/match/events';
import { FORMAT_LIMITS } from '../../../shared/match/format';
import { MATCH_LIMITS } from '../../../shared/match/match';
import { type Lineup, POSITION_IDS, type PositionId } from '../../../shared/match/positions';

const optional = true;
const { periods, periodMinutes, shifts, onField } = FORMAT_LIMITS;
const MOMENT = { min: 0, max: Date.UTC(3000, 0) };
const SECONDS = { min: 0, max: periodMinutes.max * 120 };
const MINUTE = { optional, min: 0, max: periods.max * periodMinutes.max };
const SHIFT = { min: 0, max: shifts - 1 };

const lowerCase = (id: unknown): unknown => (typeof id === 'string' ? id.toLowerCase() : id);

function LineupField(): PropertyDecorator {
  const properties = Object.fromEntries(
    POSITION_IDS.map((id) => [id, { type: 'string' as const }]),
  );
  return Field(
    { description: 'The id of the player at each position.' },
    { type: 'object', properties, selfRequired: true },
    Tidy((value) =>
      isObject(value)
        ? Object.fromEntries(Object.entries(value).map(([at, id]) => [at, lowerCase(id)]))
        : value,
    ),
    Rule('lineup', (value) => {
      const places = isObject(value) ? Object.entries<unknown>({ ...value }) : null;
      if (!places?.every(([at, id]) => Object.hasOwn(properties, at) && isUUID(id)))
        return `must give players' ids by position: ${POSITION_IDS.join(', ')}`;
      if (places.length > onField.max) return `can have at most ${onField.max} players`;
      const ids = new Set(places.map(([, id]) => id));
      return ids.size < places.length ? 'can have each player only once' : null;
    }),
  );
}

class StampDto {
  @UuidField({ description: 'Made by the phone. An id that the log has is skipped.' }) id!: string;
  @UuidField({ description: 'The same for all taps on one phone.' }) device!: string;
  @IntegerField({ ...MOMENT, description: 'In milliseconds since 1970.' }) at!: number;

  @IntegerField({
    ...{ min: 0, max: Number.MAX_SAFE_INTEGER },
    description: '`at`, or more if it takes that to follow every event that the phone had.',
  })
  order!: number;

  @IntegerField({ min: 0, max: periods.max, description: 'From 1, and 0 before kick-off.' })
  period!: number;

  @IntegerField({ ...SECONDS, description: "What the period's clock showed." }) seconds!: number;

  @BooleanField({ optional, description: 'It is no twin of a like tap on another phone.' })
  isAnother?: boolean;
}

class PlayerStampDto extends StampDto {
  @UuidField() playerId!: string;
}

@ApiSchema({ name: 'HereEvent' })
class HereDto extends PlayerStampDto {
  @ChoiceField(['here']) type!: 'here';
  @DecimalField({ ...MINUTE, description: 'Expected from this match minute.' }) from?: number;
  @DecimalField({ ...MINUTE, description: 'Leaves at this match minute.' }) until?: number;
}

@ApiSchema({ name: 'OutEvent' })
class OutDto extends PlayerStampDto {
  @ChoiceField(['out']) type!: 'out';
}

@ApiSchema({ name: 'KeepsEvent' })
class KeepsDto extends PlayerStampDto {
  @ChoiceField(['keeps']) type!: 'keeps';
  @BooleanField() canKeep!: boolean;
}

@ApiSchema({ name: 'PinEvent' })
class PinDto extends PlayerStampDto {
  @ChoiceField(['pin']) type!: 'pin';
  @IntegerField(SHIFT) shift!: number;
  @ChoiceField(['on', 'off', ...POSITION_IDS], { nullable: true }) place!: string | null;

  @BooleanField({ optional, description: 'It lapses with the next arrival, keeper or pin.' })
  isHold?: boolean;
}

@ApiSchema({ name: 'StartEvent' })
class StartDto extends StampDto {
  @ChoiceField(['start']) type!: 'start';
  @LineupField() lineup!: Lineup;
}

@ApiSchema({ name: 'ChangeEvent' })
class ChangeDto extends StampDto {
  @ChoiceField(['change']) type!: 'change';
  @LineupField() lineup!: Lineup;

  @IntegerField({ ...SHIFT, nullable: true, description: 'The one that it begins, if any.' })
  shift!: number | null;
}

@ApiSchema({ name: 'SwapEvent' })
class SwapDto extends PlayerStampDto {
  @ChoiceField(['swap']) type!: 'swap';
  @ChoiceField(POSITION_IDS) position!: PositionId;
}

@ApiSchema({ name: 'WhistleEvent' })
class WhistleDto extends StampDto {
  @ChoiceField(['pause', 'resume', 'end', 'finish']) type!: string;
}

@ApiSchema({ name: 'ClockEvent' })
class ClockDto extends StampDto {
  @ChoiceField(['clock']) type!: 'clock';
  @IntegerField({ ...SECONDS, description: "What the period's clock is set to." }) to!: number;
}

@ApiSchema({ name: 'GoalEvent' })
class GoalDto extends StampDto {
  @ChoiceField(['goal']) type!: 'goal';
  @ChoiceField(SIDES) side!: Side;
}

@ApiSchema({ name: 'UndoEvent' })
class UndoDto extends StampDto {
  @ChoiceField(['undo']) type!: 'undo';

  @Field(
    { description: "Other events' ids." },
    { type: [String], maxItems: MATCH_LIMITS.undoes },
    Tidy((value) => (Array.isArray(value) ? value.map(lowerCase) : value)),
    Rule('ids', (value) =>
      Array.isArray(value) && value.length <= MATCH_LIMITS.undoes && value.every((id) => isUUID(id))
        ? null
        : `must be a list of at most ${MATCH_LIMITS.undoes} ids`,
    ),
  )
  undoes!: string[];
}

const DTO_OF: Record<MatchEvent['type'], Class> = {
  ...{ here: HereDto, out: OutDto, keeps: KeepsDto, pin: PinDto },
  ...{ start: StartDto, change: ChangeDto, swap: SwapDto },
  ...{ pause: WhistleDto, resume: WhistleDto, end: WhistleDto, finish: WhistleDto },
  ...{ clock: ClockDto, goal: GoalDto, undo: UndoDto },
};
const DTOS = [...new Set(Object.values(DTO_OF))];

class UnknownEventDto {
  @ChoiceField(Object.keys(DTO_OF)) type!: string;
}

function asDto(event: unknown): unknown {
  if (!isObject<{ type?: unknown }>(event)) return event;
  const found = Object.entries(DTO_OF).find(([type]) => type === event.type);
  return plainToInstance(found?.[1] ?? UnknownEventDto, event);
}

export const EVENT_LIST = {
  type: 'array' as const,
  items: { oneOf: DTOS.map((dto) => ({ $ref: getSchemaPath(dto) })) },
};

@ApiSchema({ name: 'MatchEventsInput' })
@ApiExtraModels(...DTOS)
export class SentEventsDto {
  @Field(
    {},
    { ...EVENT_LIST, maxItems: MATCH_LIMITS.eventsAtOnce },
    Tidy((value) =>
      Array.isArray(value) && value.length <= MATCH_LIMITS.eventsAtOnce ? value.map(asDto) : value,
    ),
    Rule('list', (value) => {
      if (!Array.isArray(value) || !value.every(isObject)) return 'must be a list of objects';
      const most = MATCH_LIMITS.eventsAtOnce;
      return value.length > most ? `can have at most ${most} items` : null;
    }),
    ValidateNested({ each: true }),
  )
  events!: MatchEvent[];
}
