const OPENING_SECONDS = 1;
const CLOSING_SECONDS = 1;

const mix = ([ax, ay], [bx, by], share) => [ax + (bx - ax) * share, ay + (by - ay) * share];
const minus = ([ax, ay], [bx, by]) => [ax - bx, ay - by];
const plus = ([ax, ay], [bx, by]) => [ax + bx, ay + by];

/** The point that lies a share of the way along a move's curve. */
export function pointOn({ from, via, to }, share) {
  return via ? mix(mix(from, via, share), mix(via, to, share), share) : mix(from, to, share);
}

/** A scene's moves in order, each with the place it starts from and its times in the clip. */
export function timeline(scene) {
  const positions = startingPositions(scene);
  const moves = [];
  const captions = [];
  let clock = OPENING_SECONDS;
  scene.steps.forEach(({ caption, seconds, moves: stepMoves }, step) => {
    captions.push({ caption, step, start: step === 0 ? 0 : clock });
    for (const move of stepMoves) {
      const who = move.who ?? 'ball';
      const [start, end] = move.during.map((second) => clock + second);
      moves.push({
        ...move,
        who,
        step,
        start,
        end,
        from: positions[who],
        ballFrom: positions.ball,
      });
      positions[who] = move.to;
      if (move.ball) positions.ball = move.ball;
    }
    clock += seconds;
  });
  return { moves, captions, seconds: clock + CLOSING_SECONDS };
}

/** The starting positions, with or without the lines of the whole pattern. */
export function still(scene, { withLines }) {
  const moves = withLines ? timeline(scene).moves.filter((move) => !move.clipOnly) : [];
  return {
    positions: startingPositions(scene),
    lines: moves.map((move) => ({ move, share: 1 })),
  };
}

/** The clip at one moment. The step before stays as a faint trace. */
export function moment(scene, second) {
  const { moves, captions } = timeline(scene);
  const { caption, step } = captions.findLast(({ start }) => start <= second);
  const positions = startingPositions(scene);
  const lines = [];
  for (const move of moves.filter(({ start }) => start <= second)) {
    const elapsed = Math.min(1, (second - move.start) / (move.end - move.start));
    // A kicked ball only slows down; a player speeds up first.
    const share = move.who === 'ball' ? 1 - (1 - elapsed) ** 1.6 : elapsed ** 2 * (3 - 2 * elapsed);
    positions[move.who] = pointOn(move, share);
    if (move.ball) {
      const lead = mix(
        minus(move.ballFrom, move.from),
        minus(move.ball, move.to),
        Math.min(1, share * 3),
      );
      positions.ball = plus(positions[move.who], lead);
    }
    if (move.step >= step - 1) lines.push({ move, share, faint: move.step < step });
  }
  return { positions, lines, caption, step };
}

function startingPositions({ players, ball }) {
  return { ...Object.fromEntries(Object.entries(players).map(([id, { at }]) => [id, at])), ball };
}
