export const CATEGORIES = [
  '1v1',
  'Attacking in the final third',
  'Build up in the defensive third',
  'Build up in the middle third',
  'Breaking lines',
  'Center Back',
  'Center Mid',
  'Counterattack',
  'Crossing',
  'Defending in the attacking third',
  'Defending in the defensive third',
  'Defending in the middle third',
  'Defending',
  'Dribbling',
  'Fitness & Endurance',
  'Fun',
  'Outside Back',
  'Passing',
  'Perception & Awareness',
  'Possession',
  'Pressing',
  'Relay',
  'Rest Defense',
  'Rondos',
  'Shooting',
  'Striker',
  'Switching the point of attack',
  'Third man run',
  'Timing of the run',
  'Transition from attacking to defending',
  'Transition from defending to attacking',
  'Weight of the pass',
  'Winger',
] as const;

export type Category = (typeof CATEGORIES)[number];

export function findCategory(name: string): Category | undefined {
  return CATEGORIES.find((category) => category.toLowerCase() === name.trim().toLowerCase());
}
