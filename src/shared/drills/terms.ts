export const LEVELS = ['Beginner', 'Intermediate', 'Advanced'] as const;
export const POSITIONS = ['Forward', 'Midfield', 'Defender', 'Goalkeeper'] as const;
export const PHASES = ['warm-up', 'practice', 'game', 'cool-down'] as const;

export type Level = (typeof LEVELS)[number];
export type Position = (typeof POSITIONS)[number];
export type Phase = (typeof PHASES)[number];

export const PHASE_NAMES: Record<Phase, string> = {
  'warm-up': 'Warm-up',
  practice: 'Practice',
  game: 'Game',
  'cool-down': 'Cool-down',
};

/** What the player left over by an odd number does. With `none`, the drill works with any number. */
export const ODD_ROLES = ['neutral', 'server', 'rotating', 'none'] as const;
export type OddRole = (typeof ODD_ROLES)[number];

/** What a coach asks the players, and the answer to listen for. */
export interface GuidedQuestion {
  question: string;
  answer: string;
}
