import type { Request } from 'express';
import type { Viewer } from '../../kernel/viewer';
import { DEFAULT_UNITS, type Units, unitsForLocale } from '../../shared/format/units';

/** A member's choice, or else the units of the browser's first language, as the web app decides. */
export function readerUnits(request: Request, viewer: Viewer): Units {
  const locale = /^[a-z][\w-]{1,34}/i.exec(request.headers['accept-language'] ?? '')?.[0];
  return viewer?.units ?? (locale ? unitsForLocale(locale) : DEFAULT_UNITS);
}
