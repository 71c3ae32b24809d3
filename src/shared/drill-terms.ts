export const LEVELS = ['Beginner', 'Intermediate', 'Advanced'] as const;
export const POSITIONS = ['Forward', 'Midfield', 'Defender', 'Goalkeeper'] as const;
export const PHASES = ['warm-up', 'practice', 'game', 'cool-down'] as const;

export type Level = (typeof LEVELS)[number];
export type Position = (typeof POSITIONS)[number];
export type Phase = (typeof PHASES)[number];
