/**
 * The words a scene is written in. Positions are [x, y] in metres, y downwards; `bounds` is the part that
 * must be in view. A move starts wherever its player or the ball is by then, bends towards `via`,
 * and lasts `during` those seconds of its step. A `shift` draws no line, and a `clipOnly` move is
 * left out of the still diagram.
 */
export const pass = (to, during, more) => ({ kind: 'pass', to, during, ...more });
export const shot = (to, during) => ({ kind: 'shot', to, during });
export const run = (who, to, during, more) => ({ kind: 'run', who, to, during, ...more });
export const dribble = (who, to, ball, during, more) => ({
  kind: 'dribble',
  who,
  to,
  ball,
  during,
  ...more,
});
export const shift = (who, to, during, more) => ({ kind: 'shift', who, to, during, ...more });
export const touch = (to, during, more) => ({ kind: 'shift', to, during, ...more });

export const attacker = (label, at) => ({ role: 'attacker', label, at });
export const defender = (label, at) => ({ role: 'defender', label, at });
export const keeper = (label, at) => ({ role: 'keeper', label, at });
