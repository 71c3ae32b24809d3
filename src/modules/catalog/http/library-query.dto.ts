import {
  ChoiceField,
  FlagParameter,
  IntegerParameter,
  TextField,
  Tidy,
} from '../../../platform/http/fields';
import { findCategory } from '../../../shared/drills/categories';
import { type Sort, SORTS } from '../../../shared/drills/filters';
import { type Phase, PHASES } from '../../../shared/drills/terms';
import { LIMITS } from '../../../shared/input/limits';
import type { LibraryQuery } from '../application/library';

const EmptyIsNone = Tidy((value) => (value === '' ? undefined : value));

export class LibraryQueryDto implements LibraryQuery {
  @TextField({ optional: true, max: LIMITS.search }) q?: string;
  @TextField({ optional: true, max: LIMITS.tag }) tag?: string;

  @Tidy((value) => (typeof value === 'string' ? (findCategory(value) ?? value) : value))
  @TextField({ optional: true, max: LIMITS.tag })
  category?: string;

  @IntegerParameter({ min: 1, max: LIMITS.age }) age?: number;
  @IntegerParameter({ min: 1, max: LIMITS.players, description: 'In one group.' }) players?: number;
  @EmptyIsNone @FlagParameter({ description: 'Only drills that are not Pro.' }) free?: boolean;
  @EmptyIsNone @ChoiceField(PHASES, { optional: true }) phase?: Phase;
  @IntegerParameter({ min: 1, max: LIMITS.minutes, description: 'At most.' }) minutes?: number;
  @EmptyIsNone @ChoiceField(SORTS, { optional: true }) sort?: Sort;
  @IntegerParameter({ min: 1, max: LIMITS.pageSize }) limit?: number;
  @TextField({ optional: true, max: 500 }) cursor?: string;
}
