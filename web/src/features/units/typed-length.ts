// A length as it is typed into a form, which keeps it in metres whatever the units on the screen.
import { createContext } from 'react';
import { DEFAULT_UNITS, lengthIn, METRES_PER_YARD, type Units } from '@shared/format/units';
import { toNumber } from '@/lib/parse-input';

/** What the drill form and the diagram editor measure in. */
export const FormUnits = createContext<Units>(DEFAULT_UNITS);

/** To the centimetre. A text that is no number stays, for the field's rule to refuse. */
export function toMetresText(typed: string, units: Units): string {
  const yards = units === 'yards' && toNumber(typed);
  return yards ? String(Math.round(yards * METRES_PER_YARD * 100) / 100) : typed;
}

/** A length that was typed in yards comes back as it was typed. Others are rounded as on a page. */
export function fromMetresText(text: string, units: Units): string {
  const metres = units === 'yards' && toNumber(text);
  if (!metres) return text;
  const halves = String(Math.round((metres / METRES_PER_YARD) * 2) / 2);
  return Number(toMetresText(halves, units)) === metres ? halves : String(lengthIn(metres, units));
}

/** "1 to 120", with numbers that are within the limits in metres. */
export function describeRange(least: number, most: number, units: Units): string {
  if (units === 'metres') return `${least} to ${most}`;
  return `${Math.ceil(least / METRES_PER_YARD)} to ${Math.floor(most / METRES_PER_YARD)}`;
}
