import { attacker, pass, run, shift, touch } from './parts.mjs';

export default {
  bounds: { x: [-10, 10], y: [-11.9, 4] },
  markings: [
    {
      zone: [
        [-5, 0],
        [5, 0],
        [0, -8.66],
      ],
    },
  ],
  measures: [{ text: '10 m', at: [0, -0.75] }],
  cones: [
    [-5, 0],
    [5, 0],
    [0, -8.66],
  ],
  legend: { attacker: 'Player' },
  players: {
    one: attacker('1', [-5.9, 1.2]),
    two: attacker('2', [6.3, 1]),
    three: attacker('3', [0, -10.3]),
    four: attacker('4', [-7.9, 1.2]),
  },
  ball: [-4.7, 1.1],
  steps: [
    {
      caption: 'Pass, then follow your pass',
      seconds: 3.2,
      moves: [
        pass([5.1, 1], [0.3, 1.5]),
        run('one', [5.6, 2.3], [0.7, 3.1], { via: [0, 3.6] }),
        shift('four', [-6.5, 0.8], [1.4, 2.4]),
        touch([5.9, -0.3], [2.1, 2.9], { via: [5.9, 0.7] }),
        shift('two', [6.9, 0.3], [2.1, 2.9]),
      ],
    },
    {
      caption: 'One touch around the cone, pass and follow',
      seconds: 3.4,
      moves: [
        pass([0.9, -9.3], [0.3, 1.5]),
        run('two', [2, -10.2], [0.7, 3.2], { via: [6.4, -5.6] }),
        shift('one', [6.3, 1], [1.2, 2]),
        touch([-0.9, -9.2], [2.1, 2.9], { via: [0, -9.6] }),
        shift('three', [-0.7, -10.4], [2.1, 2.9]),
      ],
    },
    {
      caption: 'Open your body and play to the next cone',
      seconds: 3.4,
      moves: [
        pass([-5.9, -0.3], [0.3, 1.5]),
        run('three', [-7.9, -0.4], [0.7, 3.2], { via: [-6.4, -6.4] }),
        shift('two', [0, -10.3], [1.2, 2]),
        touch([-4.7, 1.1], [2.1, 2.9], { via: [-5.9, 0.7] }),
        shift('four', [-5.9, 1.4], [2.1, 2.9]),
      ],
    },
    {
      caption: 'Keep it going, then change direction',
      seconds: 3.4,
      moves: [
        pass([5.1, 1], [0.3, 1.5], { clipOnly: true }),
        run('four', [5.6, 2.5], [0.7, 3.1], { via: [0, 3.6], clipOnly: true }),
        shift('three', [-6.5, 0.8], [1.4, 2.4]),
      ],
    },
  ],
};
