import { writeKit } from '../../../shared/planning/kit-text';
import type { WallClock } from '../../../shared/format/wall-clock';
import type { Drill } from '../../catalog';
import type { FieldChange } from '../importer';
import { writeSizes } from './cells/sizes';
import { writeQuestions } from './cells/talk';
import { type DrillPlan, isEmpty, isSame } from './drill-plan';

type Field = Exclude<keyof Drill, 'revise'>;

const LONGEST_SHOWN = 120;

function inWords(drill: Drill, field: Field, clock: WallClock): string {
  const value = drill[field];
  if (isEmpty(value)) return '';
  if (field === 'equipment') return writeKit(drill);
  if (field === 'diagram') return 'a diagram';
  if (field === 'area') return `${drill.area?.length} × ${drill.area?.width} m`;
  if (field === 'areaSizes') return writeSizes(drill.areaSizes).replaceAll('\n', '; ');
  if (field === 'questions') return writeQuestions(drill.questions).replaceAll('\n', '; ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value instanceof Date) return clock.timeAt(value).replace('T', ' ');
  if (Array.isArray(value)) return (value as string[]).join('; ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function shortened(text: string): string {
  const start = text.slice(0, LONGEST_SHOWN).replace(/\p{Surrogate}/u, '');
  return start === text ? text : `${start}…`;
}

function keepsAll(before: unknown, after: unknown): boolean {
  return (
    Array.isArray(before) &&
    Array.isArray(after) &&
    before.every((it) => after.some((other) => isSame(it, other)))
  );
}

/** What an update does to each field, in words that the owner can check. */
export function fieldChanges(existing: Drill, plan: DrillPlan, clock: WallClock): FieldChange[] {
  return plan.changedFields.flatMap((name): FieldChange[] => {
    const field = name as Field;
    // Only the drill's own fields are listed. `publishedAt` is skipped because it follows
    // Published.
    if (existing[field] === plan.drill[field] || field === 'publishedAt') return [];
    const [before, after] = [inWords(existing, field, clock), inWords(plan.drill, field, clock)];
    const isAdded = before === '' || keepsAll(existing[field], plan.drill[field]);
    const effect = isAdded ? 'added' : after === '' ? 'cleared' : 'replaced';
    return [{ field, effect, before: shortened(before), after: shortened(after) }];
  });
}
