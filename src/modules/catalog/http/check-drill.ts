import { InputPipe } from '../../../platform/http/input.pipe';
import type { DrillChanges } from '../domain/drill';
import { DrillInputDto } from './drill-input.dto';

const pipe = new InputPipe();

/** Tidies and checks a drill from elsewhere as a request's body would be. Throws `validation_failed`. */
export function checkDrill(input: object): Promise<DrillChanges> {
  return pipe.transform(input, { type: 'body', metatype: DrillInputDto }) as Promise<DrillChanges>;
}
