import { applyDecorators } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import {
  ClockTimeField,
  IntegerField,
  ObjectField,
  ObjectListField,
  Rule,
  TextField,
  TimeZoneField,
  UuidField,
} from '../../../platform/http/fields';
import { type Kit, PLAN_LIMITS } from '../../../shared/planning/terms';
import { type PracticeDay, TEAM_LIMITS } from '../../../shared/season/team';
import { KitField, SpaceDto } from '../../planning';
import type { NewTeam, TeamChanges } from '../application/teams';

const optional = true;
const NAME = { min: 1, max: TEAM_LIMITS.name };
const ROSTER = { optional, items: TEAM_LIMITS.players.max };

@ApiSchema({ name: 'PracticeDay' })
export class PracticeDayDto implements PracticeDay {
  @IntegerField({ min: 1, max: 7, description: 'From Monday.' }) weekday!: number;
  @ClockTimeField() time!: string;
  @IntegerField(PLAN_LIMITS.minutes) minutes!: number;
}

/** A week's practices, with at most one on each day. */
export function PracticeDaysField(options: { optional?: boolean } = {}): PropertyDecorator {
  return applyDecorators(
    ObjectListField(PracticeDayDto, { ...options, items: 7 }),
    Rule('eachWeekdayOnce', (days) => {
      if (!Array.isArray(days)) return null;
      const weekdays = days.flatMap((day: Partial<PracticeDay> | null) => day?.weekday ?? []);
      return new Set(weekdays).size < weekdays.length ? 'can have each weekday only once' : null;
    }),
  );
}

@ApiSchema({ name: 'NewPlayer' })
class NewPlayerDto {
  @TextField({ optional, max: TEAM_LIMITS.playerName, description: 'A first name or nickname.' })
  name?: string;

  @IntegerField({ ...TEAM_LIMITS.shirtNumber, optional, nullable: true })
  shirtNumber?: number | null;
}

@ApiSchema({ name: 'PlayerInput' })
class PlayerInputDto extends NewPlayerDto {
  @UuidField({ optional, description: 'Absent for a child who is new to the team.' }) id?: string;
}

class TeamOptionsDto {
  @IntegerField({
    ...TEAM_LIMITS.players,
    optional,
    description: 'Fills the roster up to this number with unnamed players.',
  })
  headcount?: number;

  @KitField() equipment?: Kit | null;

  @ObjectField(SpaceDto, { optional, nullable: true, description: 'Null is no limit.' })
  space?: SpaceDto | null;

  @TimeZoneField({ optional, description: "The site's by default." }) timeZone?: string;
  @PracticeDaysField({ optional }) days?: PracticeDayDto[];
}

@ApiSchema({ name: 'NewTeam', description: 'It needs `players`, `headcount` or both.' })
export class NewTeamDto extends TeamOptionsDto implements NewTeam {
  @TextField(NAME) name!: string;
  @IntegerField(PLAN_LIMITS.age) age!: number;
  @ObjectListField(NewPlayerDto, ROSTER) players?: NewPlayerDto[];
}

@ApiSchema({ name: 'TeamUpdate', description: 'A field that is absent is left as it is.' })
export class TeamUpdateDto extends TeamOptionsDto implements TeamChanges {
  @TextField({ ...NAME, optional }) name?: string;
  @IntegerField({ ...PLAN_LIMITS.age, optional }) age?: number;

  @ObjectListField(PlayerInputDto, {
    ...ROSTER,
    description: 'The whole roster. All that is kept about a child who is left out is deleted.',
  })
  players?: PlayerInputDto[];

  @IntegerField({
    optional,
    min: 1,
    max: 2 ** 31,
    description: 'The version that was edited. A save over a newer one is refused.',
  })
  version?: number;
}

@ApiSchema({ name: 'HandOver' })
export class HandOverDto {
  @UuidField({ description: 'The assistant who becomes head coach.' }) userId!: string;
}
