import { get } from 'react-hook-form';
import type { Units } from '@shared/format/units';
import { LIMITS } from '@shared/input/limits';
import { parseWebLink } from '@shared/input/links';
import { isUploadKey } from '@shared/media/addresses';
import { describeRange } from '@/features/units/typed-length';
import { grouped } from '@/lib/format';
import { toList, toNumber } from '@/lib/parse-input';
import type { DrillValues, TextName } from './form-values';

/** Gives what is wrong with a field's text, if anything. The server has the last word. */
export type Rule = (text: string, values: DrillValues) => string | undefined;
type TextRule = (text: string) => string | undefined;

const length = (text: string): number => Array.from(text.trim()).length;

const textAt = (values: DrillValues, name: TextName): string => String(get(values, name, ''));

export function all(...rules: Rule[]): Rule {
  return (text, values) => rules.map((rule) => rule(text, values)).find(Boolean);
}

export function required(message: string): TextRule {
  return (text) => (text.trim() ? undefined : message);
}

export function atMost(characters: number): TextRule {
  return (text) =>
    length(text) > characters
      ? `Use at most ${grouped(characters)} characters. This has ${grouped(length(text))}.`
      : undefined;
}

export function lines(most: number, characters: number): TextRule {
  return (text) => {
    const items = toList(text);
    if (items.length > most) return `Use at most ${most} lines.`;
    const tooLong = items.some((item) => length(item) > characters);
    return tooLong ? `Use at most ${grouped(characters)} characters on a line.` : undefined;
  };
}

export function wholeNumber(max: number, min = 1): Rule {
  return (text) => {
    const value = toNumber(text) ?? 1;
    return Number.isInteger(value) && value >= min && value <= max
      ? undefined
      : `Enter a whole number from ${min} to ${max}.`;
  };
}

export function notBelow(minimum: TextName): Rule {
  return (text, values) => {
    const least = toNumber(textAt(values, minimum)) ?? 0;
    return (toNumber(text) ?? Infinity) < least ? `Enter ${least} or more.` : undefined;
  };
}

export function areaSide(otherSide: TextName, units: Units): Rule {
  return (text, values) => {
    const value = toNumber(text);
    if (value === null)
      return textAt(values, otherSide).trim() ? 'Enter both length and width.' : undefined;
    return value >= 1 && value <= LIMITS.areaMetres
      ? undefined
      : `Enter a number from ${describeRange(1, LIMITS.areaMetres, units)}.`;
  };
}

export function linkOrUpload(text: string): string | undefined {
  const value = text.trim();
  if (length(value) > LIMITS.link)
    return `Use a link of at most ${grouped(LIMITS.link)} characters.`;
  return !value || isUploadKey(value) || parseWebLink(value)
    ? undefined
    : 'Enter a full link that starts with https://, or upload a file.';
}

export const TITLE_RULE = all(required('Enter a title.'), atMost(LIMITS.title));
