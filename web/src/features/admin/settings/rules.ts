import { LIMITS } from '@shared/input/limits';
import { parseWebLink } from '@shared/input/links';
import type { SettingsValues } from './settings-values';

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

export function previewSeconds(
  text: string,
  { previewProVideos }: SettingsValues,
): string | undefined {
  const seconds = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  return (seconds >= 1 && seconds <= LIMITS.previewSeconds) || !previewProVideos
    ? undefined
    : `Enter a whole number from 1 to ${LIMITS.previewSeconds}.`;
}

export function trialDays(text: string): string | undefined {
  return /^\d+$/.test(text.trim()) && Number(text) <= LIMITS.trialDays
    ? undefined
    : `Enter a whole number from 0 to ${LIMITS.trialDays}.`;
}
