import { parseWebLink } from '@shared/links';
import { toList } from '../editor/typed-text';
import type { SettingsValues } from './settings-values';

const CLAIMS = 6;
const CLAIM_LENGTH = 100;
const HIGHEST_LIMIT = 100_000;

export function claims(text: string): string | undefined {
  const lines = toList(text);
  if (lines.length > CLAIMS) return `Use at most ${CLAIMS} lines.`;
  const tooLong = lines.some((line) => Array.from(line).length > CLAIM_LENGTH);
  return tooLong ? `Use at most ${CLAIM_LENGTH} characters on a line.` : undefined;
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
  const isValid = /^\d+$/.test(text.trim()) && Number(text) <= HIGHEST_LIMIT;
  return isValid || !limitDownloads
    ? undefined
    : `Enter a whole number from 0 to ${HIGHEST_LIMIT.toLocaleString('en-US')}.`;
}
