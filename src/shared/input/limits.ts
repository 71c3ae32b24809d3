export const MB = 1024 * 1024;

/** Lengths are in characters. The server enforces these, and forms check them before sending. */
export const LIMITS = {
  jsonBodyBytes: MB,
  passwordMin: 6,
  password: 256,
  code: 64,
  email: 254,
  name: 100,
  search: 200,
  synonym: 100,
  synonyms: 500,
  title: 200,
  slug: 200,
  link: 2000,
  text: 10_000,
  listItems: 100,
  listItem: 2000,
  tags: 50,
  tag: 100,
  age: 99,
  players: 99,
  minutes: 600,
  areaMetres: 200,
  areaSizes: 8,
  keyWords: 10,
  questions: 10,
  equipmentItems: 30,
  equipmentCount: 999,
  imageMegapixels: 250,
  /** For image formats that have to be decoded whole in memory. */
  wholeImageMegapixels: 65,
  droppedFiles: 5000,
  pageSize: 100,
  favorites: 1000,
  ownDrills: 500,
  /** All of one own drill, as JSON. */
  ownDrillBytes: 100 * 1024,
  collections: 100,
  collectionName: 60,
  siteName: 60,
  siteDescription: 300,
  headline: 100,
  claims: 6,
  claim: 100,
  legalText: 100_000,
  freeDownloads: 100_000,
  previewSeconds: 600,
  /** Stripe allows a trial of two years at most. */
  trialDays: 730,
  cancellationComment: 1000,
} as const;

export const UPLOAD_KINDS = ['pdf', 'video', 'thumbnail'] as const;
export type UploadKind = (typeof UPLOAD_KINDS)[number];

export const UPLOAD_LIMITS: Record<UploadKind, { bytes: number; label: string }> = {
  pdf: { bytes: 50 * MB, label: '50 MB' },
  video: { bytes: 2048 * MB, label: '2 GB' },
  thumbnail: { bytes: 50 * MB, label: '50 MB' },
};

export const UPLOAD_LABELS: Record<UploadKind, string> = {
  pdf: 'PDF',
  video: 'video',
  thumbnail: 'thumbnail',
};
