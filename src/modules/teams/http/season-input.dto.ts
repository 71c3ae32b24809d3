import { ApiSchema } from '@nestjs/swagger';
import {
  BooleanField,
  ClockTimeField,
  DayField,
  DayListField,
  FlagParameter,
  IntegerField,
} from '../../../platform/http/fields';
import { PLAN_LIMITS } from '../../../shared/planning/terms';
import { SEASON_LIMITS } from '../../../shared/season/dates';
import { CategoryField, ProblemField } from '../../planning';
import type { NewPractice, PracticeChanges } from '../application/practices';
import type { NewSeason, WeekChoice } from '../application/seasons';
import { PracticeDayDto, PracticeDaysField } from './team-input.dto';

const optional = true;

@ApiSchema({ name: 'NewSeason', description: "Without `days`, it has the team's." })
export class NewSeasonDto implements NewSeason {
  @DayField() startsOn!: string;
  @IntegerField(SEASON_LIMITS.weeks) weeks!: number;
  @PracticeDaysField({ optional }) days?: PracticeDayDto[];

  @DayListField({ optional, items: SEASON_LIMITS.practices, description: 'The days off.' })
  skip?: string[];
}

@ApiSchema({ name: 'WeekChoice', description: 'A `problem` takes the place of `category`.' })
export class WeekChoiceDto implements WeekChoice {
  @CategoryField() category?: string | null;
  @ProblemField() problem?: string | null;
}

export class DryRunDto {
  @FlagParameter({ description: 'Says what would change, and changes nothing.' }) dryRun?: boolean;
}

@ApiSchema({ name: 'NewPractice' })
export class NewPracticeDto implements NewPractice {
  @DayField() date!: string;
  @ClockTimeField() time!: string;
  @IntegerField(PLAN_LIMITS.minutes) minutes!: number;
}

@ApiSchema({ name: 'PracticeUpdate', description: 'A field that is absent is left as it is.' })
export class PracticeUpdateDto implements PracticeChanges {
  @DayField({ optional }) date?: string;
  @ClockTimeField({ optional }) time?: string;
  @IntegerField({ ...PLAN_LIMITS.minutes, optional }) minutes?: number;
  @BooleanField({ optional }) isCancelled?: boolean;
}
