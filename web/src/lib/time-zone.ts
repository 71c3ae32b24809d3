export const DEVICE_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

export function formatZone(timeZone: string): string {
  return timeZone.replaceAll('_', ' ');
}
