/** What can lead a member to the checkout. `pricing` is any link that no refusal stands behind. */
export const UPGRADE_CAUSES = [
  'locked-drill',
  'video-preview',
  'download-limit',
  'plan-limit',
  'team-limit',
  'season',
  'assistants',
  'own-drills',
  'collections',
  'pricing',
] as const;
export type UpgradeCause = (typeof UPGRADE_CAUSES)[number];
