import type { UseFormSetError } from 'react-hook-form';
import { hasCode } from '@/api/client';
import { toValues, type DrillValues } from './form-values';

/** Puts each of the server's complaints beside the field it is about. */
export function placeServerErrors(error: unknown, setError: UseFormSetError<DrillValues>): void {
  if (hasCode(error, 'slug_taken')) setError('id', { message: error.message });
  if (!hasCode(error, 'validation_failed')) return;
  for (const { field, message: text } of error.problem.errors ?? []) {
    // The API's name for a field, such as coachingPoints, means nothing to the owner.
    const message = text.startsWith(`${field} `) ? `This${text.slice(field.length)}` : text;
    const [name = '', part] = field.split(/[.[]/);
    if (name === 'area') setError(part === 'width' ? 'areaWidth' : 'areaLength', { message });
    else if (name === 'equipment') setError('root.equipment', { message });
    else if (isField(name)) setError(name, { message });
  }
}

function isField(name: string): name is keyof DrillValues {
  return Object.hasOwn(toValues(), name);
}
