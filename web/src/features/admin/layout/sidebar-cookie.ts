const NAME = 'sidebar_state';
const SEVEN_DAYS_IN_SECONDS = 7 * 86_400;

export function readSidebarOpen(): boolean {
  return !document.cookie.split('; ').includes(`${NAME}=collapsed`);
}

export function writeSidebarOpen(open: boolean): void {
  const state = open ? 'expanded' : 'collapsed';
  document.cookie = `${NAME}=${state}; path=/; max-age=${SEVEN_DAYS_IN_SECONDS}; samesite=lax`;
}
