export const STAFF_ROLES = ['head-coach', 'assistant'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** One child. A team that is only a headcount has a player with an empty name for each. */
export interface Player {
  id: string;
  name: string;
  shirtNumber: number | null;
}

export interface PracticeDay {
  /** 1 to 7, from Monday. */
  weekday: number;
  /** HH:MM in the team's time zone. */
  time: string;
  minutes: number;
}

export const TEAM_LIMITS = {
  name: 60,
  players: { min: 2, max: 40 },
  playerName: 30,
  shirtNumber: { min: 0, max: 99 },
  /** As head coach. Being an assistant is not counted. */
  freeTeams: 1,
  proTeams: 10,
  assistants: 3,
  openInvitations: 10,
  invitationDays: 14,
} as const;
