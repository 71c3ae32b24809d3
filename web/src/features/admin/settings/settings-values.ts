import type { Schemas } from '@/api/client';
import { toList } from '@/lib/parse-input';

export type Settings = Schemas['Settings'];
type Changes = Schemas['SettingsChanges'];
type Editable = Required<Changes>;

/** The server reports these, and does not take them back. */
const READ_ONLY = ['siteUrlLocked', 'logoUrl', 'heroUrl', 'coachPhotoUrl'];

/** The settings as they are typed. Names follow the API's, so a server error finds its field. */
export interface SettingsValues extends Omit<
  Editable,
  'marketingClaims' | 'freeDownloadLimit' | 'proVideoPreviewSeconds' | 'trialDays'
> {
  marketingClaims: string;
  limitDownloads: boolean;
  freeDownloadLimit: string;
  previewProVideos: boolean;
  proVideoPreviewSeconds: string;
  trialDays: string;
}

const SUGGESTED_LIMIT = 10;
const SUGGESTED_PREVIEW_SECONDS = 10;

export function toValues(settings: Settings): SettingsValues {
  return {
    ...settings,
    marketingClaims: settings.marketingClaims.join('\n'),
    trialDays: String(settings.trialDays),
    limitDownloads: settings.freeDownloadLimit !== null,
    freeDownloadLimit: String(settings.freeDownloadLimit ?? SUGGESTED_LIMIT),
    previewProVideos: settings.proVideoPreviewSeconds !== null,
    proVideoPreviewSeconds: String(settings.proVideoPreviewSeconds ?? SUGGESTED_PREVIEW_SECONDS),
  };
}

function toSettings({ limitDownloads, previewProVideos, ...values }: SettingsValues): Editable {
  return {
    ...values,
    siteUrl: values.siteUrl.trim(),
    portalLoginUrl: values.portalLoginUrl.trim(),
    trialDays: Number(values.trialDays),
    marketingClaims: toList(values.marketingClaims),
    freeDownloadLimit: limitDownloads ? Number(values.freeDownloadLimit) : null,
    proVideoPreviewSeconds: previewProVideos ? Number(values.proVideoPreviewSeconds) : null,
  };
}

type Entry = [keyof SettingsValues, SettingsValues[keyof SettingsValues]];

export function changedFields(before: SettingsValues, after: SettingsValues): Entry[] {
  return (Object.entries(after) as Entry[]).filter(([name, value]) => value !== before[name]);
}

/** Only what differs, so that a save leaves alone what another admin has changed meanwhile. */
export function toChanges(values: SettingsValues, before: Settings): Changes {
  return Object.fromEntries(
    Object.entries(toSettings(values)).filter(
      ([name, value]) =>
        !READ_ONLY.includes(name) &&
        JSON.stringify(value) !== JSON.stringify(before[name as keyof Settings]),
    ),
  );
}
