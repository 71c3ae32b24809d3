export const MATCHES_PATH = '/matches';
export const VISITOR_PATH = '/match-day';
export const VISITOR_LIVE_PATH = '/match-day/live';

export function matchPath(teamId: string, matchId: string, page?: 'live'): string {
  const path = `/teams/${teamId}/matches/${matchId}`;
  return page ? `${path}/${page}` : path;
}

export function matchesPath(teamId: string): string {
  return `${MATCHES_PATH}?team=${teamId}`;
}
