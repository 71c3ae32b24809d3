export const UTM_FIELDS = [
  'utmSource',
  'utmMedium',
  'utmCampaign',
  'utmContent',
  'utmTerm',
] as const;

export const ORIGIN_FIELDS = ['referrer', 'firstPage', ...UTM_FIELDS] as const;

/** Where a visitor came from. An empty text means that there was none. */
export type Origin = Record<(typeof ORIGIN_FIELDS)[number], string>;

export const LONGEST_ORIGIN_VALUE = 200;
