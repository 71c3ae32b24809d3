import { LIMITS } from '@shared/input/limits';
import { parseWebLink } from '@shared/input/links';
import { isPublicAddress } from '@shared/input/public-address';
import type { SettingsValues } from './settings-values';

export function optionalLink(text: string): string | undefined {
  return !text.trim() || parseWebLink(text.trim())
    ? undefined
    : 'Enter a full link that starts with https://.';
}

export function optionalAddress(text: string): string | undefined {
  return !text.trim() || isPublicAddress(text.trim())
    ? undefined
    : 'Enter an email address, such as coach@example.com.';
}

function wholeNumber(text: string, min: number, max: number): string | undefined {
  return /^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max
    ? undefined
    : `Enter a whole number from ${min} to ${max.toLocaleString('en-US')}.`;
}

export function downloadLimit(
  text: string,
  { limitDownloads }: SettingsValues,
): string | undefined {
  return limitDownloads ? wholeNumber(text, 0, LIMITS.freeDownloads) : undefined;
}

export function previewSeconds(
  text: string,
  { previewProVideos }: SettingsValues,
): string | undefined {
  return previewProVideos ? wholeNumber(text, 1, LIMITS.previewSeconds) : undefined;
}

export function trialDays(text: string): string | undefined {
  return wholeNumber(text, 0, LIMITS.trialDays);
}
