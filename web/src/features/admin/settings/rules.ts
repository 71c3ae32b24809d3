import { LIMITS } from '@shared/limits';
import { parseWebLink } from '@shared/links';
import { toList } from '../editor/typed-text';
import type { SettingsValues } from './settings-values';

export function claims(text: string): string | undefined {
  const lines = toList(text);
  if (lines.length > LIMITS.claims) return `Use at most ${LIMITS.claims} lines.`;
  const tooLong = lines.some((line) => Array.from(line).length > LIMITS.claim);
  return tooLong ? `Use at most ${LIMITS.claim} characters on a line.` : undefined;
}

export function optionalLink(text: string): string | undefined {
  return !text.trim() || parseWebLink(text.trim())
    ? undefined
    : 'Enter a full link that starts with https://.';
}

export function downloadLimit(
  text: string,
  { limitDownloads }: SettingsValues,
): string | undefined {
  const isValid = /^\d+$/.test(text.trim()) && Number(text) <= LIMITS.freeDownloads;
  return isValid || !limitDownloads
    ? undefined
    : `Enter a whole number from 0 to ${LIMITS.freeDownloads.toLocaleString('en-US')}.`;
}
