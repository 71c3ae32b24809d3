export const NEW_TEAM_PATH = '/teams/new';
export const JOIN_PATH = '/teams/join';
/** Plain `/teams` goes straight to the team of a coach who has only one. */
export const ALL_TEAMS_PATH = '/teams?all';

export function teamPath(id: string, page?: 'settings' | 'new-season'): string {
  return page ? `/teams/${id}/${page}` : `/teams/${id}`;
}
