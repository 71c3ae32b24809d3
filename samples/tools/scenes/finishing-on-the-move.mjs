import { attacker, dribble, keeper, pass, run, shift, shot } from './parts.mjs';

/** A goal line's markings, drawn downwards from y = 0. */
const penaltyArea = [
  {
    line: [
      [-60, 0],
      [60, 0],
    ],
  },
  {
    line: [
      [-20.16, 0],
      [-20.16, 16.5],
      [20.16, 16.5],
      [20.16, 0],
    ],
  },
  {
    line: [
      [-9.16, 0],
      [-9.16, 5.5],
      [9.16, 5.5],
      [9.16, 0],
    ],
  },
  { arc: [0, 11], radius: 9.15, degrees: [37, 143] },
  { spot: [0, 11] },
  {
    goal: [
      [-3.66, -2],
      [3.66, 0],
    ],
  },
];

export default {
  bounds: { x: [-22, 22], y: [-3, 29.6] },
  scale: 0.88,
  markings: penaltyArea,
  cones: [
    [-10, 26],
    [-7, 18],
    [3, 18],
  ],
  legend: { attacker: 'Attacker', keeper: 'Goalkeeper' },
  players: {
    one: attacker('1', [-8, 27.4]),
    two: attacker('2', [2.2, 20.4]),
    three: attacker('3', [-12.4, 27.4]),
    four: attacker('4', [-15.6, 27.4]),
    keeper: keeper('GK', [-2.2, 1.7]),
  },
  ball: [-6.2, 26.4],
  steps: [
    {
      caption: 'Drive forward and find your teammate',
      seconds: 3,
      moves: [dribble('one', [-7.6, 22.2], [-5.8, 21.6], [0.3, 1.6]), pass([0.3, 20], [1.8, 2.9])],
    },
    {
      caption: 'Give and go',
      seconds: 2.4,
      moves: [
        run('one', [-7.6, 13], [0, 2.3], { via: [-13.4, 17.6] }),
        pass([-5.9, 11.9], [0.7, 2.4]),
        shift('keeper', [-2.9, 2.2], [0.6, 2]),
      ],
    },
    {
      caption: 'Finish without breaking stride',
      seconds: 2.6,
      moves: [
        shot([2.9, -0.9], [0.1, 0.9]),
        shift('keeper', [-1.8, 1.3], [0.4, 1]),
        run('one', [-4.6, 6.6], [0.4, 1.9], { clipOnly: true }),
      ],
    },
    {
      caption: 'Change roles and go again',
      seconds: 4.6,
      moves: [
        run('one', [2.2, 20.4], [0.4, 3], { clipOnly: true }),
        run('two', [4.3, 1.1], [0.1, 2.2], { via: [8, 10], clipOnly: true }),
        dribble('two', [15, 5], [16.6, 6.2], [2.5, 4.4], { clipOnly: true }),
        shift('keeper', [-2.2, 1.7], [1, 2]),
        shift('three', [-8, 27.4], [1.5, 3], { via: [-10, 28.4] }),
        shift('four', [-12.4, 27.4], [1.8, 3.2]),
      ],
    },
  ],
};
