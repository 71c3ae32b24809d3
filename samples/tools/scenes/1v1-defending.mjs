import { attacker, defender, dribble, pass, run, shift, touch } from './parts.mjs';

const corners = [
  [0, 0],
  [18, 0],
  [18, 12],
  [0, 12],
];

export default {
  bounds: { x: [-3.8, 21.8], y: [-1.3, 13.3] },
  markings: [
    { zone: corners },
    {
      goal: [
        [-1, 5],
        [0, 7],
      ],
    },
  ],
  measures: [
    { text: '18 m', at: [9, 0.7] },
    { text: '12 m', at: [19.1, 2.6] },
  ],
  cones: corners,
  legend: { attacker: 'Attacker', defender: 'Defender' },
  players: {
    defender: defender('D', [-0.2, 3.5]),
    nextDefender: defender('D', [-2.4, 3.5]),
    attacker: attacker('A', [18.2, 6]),
    nextAttacker: attacker('A', [20.4, 6]),
  },
  ball: [1, 3.3],
  steps: [
    {
      caption: 'Pass, then close down fast',
      seconds: 3.4,
      moves: [
        pass([17, 5.6], [0.3, 2.2]),
        run('defender', [15.3, 6.6], [0.7, 3.2], { via: [5, 7.4] }),
      ],
    },
    {
      caption: 'Get side-on and show the attacker wide',
      seconds: 3.6,
      moves: [
        dribble('attacker', [11, 10.5], [9.8, 10.6], [0.3, 3.4], { via: [16, 9.8] }),
        run('defender', [8.3, 8.8], [0.3, 3.4], { via: [13.2, 8.4] }),
      ],
    },
    {
      caption: 'Heavy touch? Step in and win the ball',
      seconds: 2.6,
      moves: [
        touch([7.3, 10.9], [0.2, 1.1]),
        shift('defender', [8.5, 10.5], [0.6, 1.5]),
        shift('attacker', [10.3, 10.9], [0.4, 1.5]),
        touch([8.3, 9.2], [1.7, 2.5], { via: [7, 9.8] }),
      ],
    },
    {
      caption: 'Counter: dribble over the end line to score',
      seconds: 3.4,
      moves: [
        dribble('defender', [18.3, 3], [19.4, 2.6], [0.2, 3], { via: [9, 5], clipOnly: true }),
        shift('attacker', [15.6, 6.4], [0.9, 3.2]),
      ],
    },
  ],
};
