import { attacker, defender, dribble, keeper, pass, run, shift, shot, touch } from './parts.mjs';

/** The markings of the end of a pitch whose goal line is at `x`, facing `inwards` (1 or -1). */
function pitchEnd(x, inwards) {
  const box = (depth, half) => ({
    line: [
      [x, -half],
      [x + inwards * depth, -half],
      [x + inwards * depth, half],
      [x, half],
    ],
  });
  const spot = [x + inwards * 11, 0];
  return [
    box(16.5, 20.16),
    box(5.5, 9.16),
    { spot },
    { arc: spot, radius: 9.15, degrees: inwards > 0 ? [-53, 53] : [127, 233] },
    {
      goal: [
        [Math.min(x, x - inwards * 2.4), -3.66],
        [Math.max(x, x - inwards * 2.4), 3.66],
      ],
    },
  ];
}

const whole = [0, 1];

export default {
  bounds: { x: [-56, 56], y: [-33.5, 33.5] },
  scale: 0.72,
  markings: [
    {
      line: [
        [0, -30],
        [50, -30],
        [50, 30],
        [-50, 30],
        [-50, -30],
        [0, -30],
        [0, 30],
      ],
    },
    { arc: [0, 0], radius: 9.15, degrees: [0, 359.9] },
    { spot: [0, 0] },
    ...pitchEnd(-50, 1),
    ...pitchEnd(50, -1),
  ],
  cones: [],
  players: {
    back: attacker('', [-28, 13]),
    pivot: attacker('', [-13, -13]),
    playmaker: attacker('', [7, 14]),
    winger: attacker('', [6, -24]),
    striker: attacker('', [21, 21]),
    first: defender('', [-15, 8]),
    second: defender('', [5, -12]),
    third: defender('', [24, 6]),
    fourth: defender('', [28, -9]),
    keeper: keeper('', [46.4, -3]),
  },
  ball: [-26.2, 10],
  steps: [
    {
      seconds: 1,
      moves: [
        pass([-14.6, -10.2], whole),
        touch([-11, -10.4], whole),
        pass([5, 11.4], whole),
        touch([8.2, 11], whole),
        pass([23, -21.6], whole),
        run('winger', [22, -24], whole, { via: [14, -27] }),
        shift('winger', [24.4, -23.6], whole),
        dribble('winger', [41, -16.6], [41.2, -15], whole, { via: [35, -24] }),
        pass([37.4, 4.4], whole),
        run('striker', [36.6, 7], whole, { via: [33, 19] }),
        touch([38.4, 5.4], whole),
        shot([49.8, 2.2], whole),
      ],
    },
  ],
};
