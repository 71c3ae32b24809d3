import type { UseFormSetError } from 'react-hook-form';
import { hasCode } from '@/api/client';
import { faultText } from '@/lib/forms';
import { toValues, type DrillValues } from './form-values';

/** Puts each of the server's complaints beside the field it is about. */
export function placeServerErrors(error: unknown, setError: UseFormSetError<DrillValues>): void {
  if (hasCode(error, 'slug_taken')) setError('id', { message: error.message });
  if (!hasCode(error, 'validation_failed')) return;
  for (const fault of error.problem.errors ?? []) {
    const message = faultText(fault);
    const [name = '', part] = fault.field.split(/[.[]/);
    if (name === 'area') setError(part === 'width' ? 'areaWidth' : 'areaLength', { message });
    else if (name.startsWith('equipment') || name === 'optionalKit')
      setError('root.equipment', { message });
    else if (name === 'areaSizes' || name === 'questions') setError(`root.${name}`, { message });
    else if (isField(name)) setError(name, { message });
  }
}

function isField(name: string): name is keyof DrillValues {
  return Object.hasOwn(toValues(), name);
}
