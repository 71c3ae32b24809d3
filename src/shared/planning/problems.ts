// What a volunteer sees on Saturday, in their words, and what a practice can do about it.
import type { Category } from '../drills/categories';

export interface Problem {
  /** Stored with plans, so it never changes. */
  id: string;
  title: string;
  ageMin: number;
  ageMax: number;
  /** The drills that mend it have this tag. */
  tag: string;
  /** The practice's topic, and then others to fall back on. */
  categories: [Category, ...Category[]];
  aim: string;
  lookFor: string[];
  say: string[];
}

const ADULT = 99;

export const PROBLEMS: readonly Problem[] = [
  {
    id: 'bunching',
    title: 'They all bunch round the ball',
    ageMin: 4,
    ageMax: 12,
    tag: 'spreading out',
    categories: ['Perception & Awareness', 'Possession', 'Passing'],
    aim: 'Players without the ball find a space of their own.',
    lookFor: [
      'One player at the ball, and teammates a few big steps away.',
      'Someone moves wide without being told.',
      'The player with the ball leaves the crowd and heads for open grass.',
    ],
    say: ['Where is the empty space?', 'Make the field big!', 'Can the ball see you?'],
  },
  {
    id: 'booting',
    title: 'We just boot it',
    ageMin: 5,
    ageMax: ADULT,
    tag: 'keeping the ball',
    categories: ['Possession', 'First touch', 'Dribbling'],
    aim: 'Take a touch, look, and then choose to dribble or pass.',
    lookFor: [
      'The first touch stops the ball or moves it into space.',
      'A look up before the ball is kicked.',
      'A player turns away from trouble and keeps the ball.',
    ],
    say: [
      'You have time. Take a touch.',
      'Who was that pass for?',
      'Good try. Keep playing like that, even if we lose it.',
    ],
  },
  {
    id: 'nobody-shoots',
    title: 'Nobody shoots',
    ageMin: 4,
    ageMax: ADULT,
    tag: 'shooting early',
    categories: ['Shooting', 'Attacking in the final third'],
    aim: 'Shoot as soon as the goal is in sight and in reach.',
    lookFor: [
      'Every player takes several shots, the quiet ones too.',
      'A shot comes after one or two touches near the goal.',
      'Players try again after a miss.',
    ],
    say: ['See the goal? Shoot!', 'Great shot. Misses are fine.', 'Follow it in!'],
  },
  {
    id: 'missing-the-target',
    title: 'We shoot, but we miss',
    ageMin: 7,
    ageMax: ADULT,
    tag: 'finishing',
    categories: ['Shooting', 'Striker'],
    aim: 'Hit the target first, and add power later.',
    lookFor: [
      'The standing foot lands beside the ball and points at the goal.',
      'The head stays still and over the ball.',
      'Shots stay low and go toward a corner.',
    ],
    say: ['Pick your corner.', 'Eyes on the ball.', 'Pass it into the goal.'],
  },
  {
    id: 'heads-down',
    title: 'They dribble with their heads down',
    ageMin: 4,
    ageMax: 14,
    tag: 'head up',
    categories: ['Dribbling', 'Perception & Awareness'],
    aim: 'Look up between touches, and steer toward space.',
    lookFor: [
      'A glance up every two or three touches.',
      'Players swerve before they meet someone.',
      'They speed up when the way is clear.',
    ],
    say: ['Touch, touch, look!', 'What can you see?', 'Find the open grass.'],
  },
  {
    id: 'ball-runs-away',
    title: 'The ball runs away when they dribble',
    ageMin: 4,
    ageMax: 10,
    tag: 'close control',
    categories: ['Ball mastery', 'Dribbling'],
    aim: 'Keep the ball close enough to stop it at any moment.',
    lookFor: [
      'A soft touch with nearly every step.',
      'They can stop the ball at once when you call.',
      'Both feet get used, and more than the toes.',
    ],
    say: ['Little touches.', 'Keep it on a short leash.', 'Can you stop it now?'],
  },
  {
    id: 'nobody-passes',
    title: 'Nobody passes',
    ageMin: 6,
    ageMax: 13,
    tag: 'pass or dribble',
    categories: ['Passing', 'Possession'],
    aim: 'Dribble when the way is open, and pass when it is blocked.',
    lookFor: [
      'The dribbler looks up as a defender comes.',
      'A teammate moves where a pass can reach them.',
      'A pass goes to someone who is better placed.',
    ],
    say: ['Is your way open or blocked?', 'Who is free?', 'Great pass. That made the goal.'],
  },
  {
    id: 'stray-passes',
    title: 'Our passes go astray',
    ageMin: 7,
    ageMax: ADULT,
    tag: 'accurate passing',
    categories: ['Passing', 'Weight of the pass'],
    aim: 'Pass along the ground, so that a teammate can play it at once.',
    lookFor: [
      'The standing foot points at the teammate.',
      'The inside of the foot meets the middle of the ball, with a firm ankle.',
      'The receiver does not have to stretch or wait.',
    ],
    say: ['Point, then pass.', 'Toe up, ankle strong.', 'Would you like to get that pass?'],
  },
  {
    id: 'heavy-touch',
    title: 'The ball bounces off them',
    ageMin: 7,
    ageMax: ADULT,
    tag: 'receiving',
    categories: ['First touch', 'Passing'],
    aim: 'Make the first touch soft, and send it where you want to go next.',
    lookFor: [
      "Players move into the ball's path early, on their toes.",
      'The foot gives a little as the ball arrives.',
      'The ball ends up one step away, on the side with space.',
    ],
    say: ['Get behind it.', 'Soft foot.', 'Where do you want to go next?'],
  },
  {
    id: 'standing-still',
    title: 'They pass, then stand and watch',
    ageMin: 8,
    ageMax: ADULT,
    tag: 'support',
    categories: ['Passing', 'Possession', 'Timing of the run'],
    aim: 'After every pass, move to where you can get the ball back.',
    lookFor: [
      'The passer is moving before the ball arrives.',
      'The player on the ball has a choice on each side.',
      'Nobody hides behind a defender.',
    ],
    say: ['Pass, and go!', 'Can the ball see you?', 'Who needs help?'],
  },
  {
    id: 'wont-take-on',
    title: "They won't take anyone on",
    ageMin: 6,
    ageMax: ADULT,
    tag: 'beating a defender',
    categories: ['1v1', 'Dribbling'],
    aim: 'Run at the defender, fake one way, and burst the other.',
    lookFor: [
      'The attacker dribbles forward, straight at the defender.',
      "The fake comes two steps away, out of the defender's reach.",
      'A change of speed follows the fake.',
    ],
    say: ['Go at them!', 'Fake, and go.', 'I love that you tried it. Try again.'],
  },
  {
    id: 'pushed-off',
    title: 'They get pushed off the ball',
    ageMin: 7,
    ageMax: ADULT,
    tag: 'shielding',
    categories: ['1v1', 'Ball mastery'],
    aim: 'Keep your body between the opponent and the ball.',
    lookFor: [
      'A side-on stance, with bent knees and feet apart.',
      'The ball is on the foot farther from the opponent.',
      'Players turn away into space when they feel a lean.',
    ],
    say: ['Body in between.', 'Get low and wide.', 'Far foot!'],
  },
  {
    id: 'watching',
    title: 'They just watch when the other team has it',
    ageMin: 4,
    ageMax: 12,
    tag: 'winning the ball',
    categories: ['Defending', '1v1', 'Pressing'],
    aim: 'When we lose the ball, the nearest player goes to get it back.',
    lookFor: [
      'Someone runs to the ball at once.',
      'They get close enough to touch it.',
      'They try again after being beaten.',
    ],
    say: ['Who is closest? Go!', 'Get it back!', 'Brave! You made them hurry.'],
  },
  {
    id: 'diving-in',
    title: 'They dive in and get beaten',
    ageMin: 7,
    ageMax: ADULT,
    tag: 'jockeying',
    categories: ['Defending', '1v1'],
    aim: 'Close in fast, slow down, and tackle only when the ball is loose.',
    lookFor: [
      'Short steps for the last part of the approach.',
      "A side-on stance, an arm's length from the attacker.",
      'The tackle comes after a heavy touch.',
    ],
    say: ['Fast, then slow.', 'Stay on your feet.', 'Wait for the big touch.'],
  },
  {
    id: 'no-marking',
    title: 'Nobody marks anyone',
    ageMin: 9,
    ageMax: ADULT,
    tag: 'marking',
    categories: ['Defending', 'Defending in the defensive third'],
    aim: 'Stay between your opponent and our goal, where you can see the ball too.',
    lookFor: [
      'Each defender can point to their opponent.',
      'Defenders shift every time the ball moves.',
      'They get closer as the ball gets closer.',
    ],
    say: ['Who is yours?', 'Goal side!', 'See the ball, see your player.'],
  },
  {
    id: 'goal-kicks',
    title: 'We lose it from our own goal kicks',
    ageMin: 8,
    ageMax: ADULT,
    tag: 'playing out',
    categories: ['Build up in the defensive third', 'Possession', 'Passing'],
    aim: 'Spread out early, so that the keeper has a free player to pass to.',
    lookFor: [
      'Two players are wide before the ball is placed.',
      'The receiver faces up the field with the first touch.',
      'If one side is blocked, the ball goes to the other.',
    ],
    say: ['Get wide, early!', 'Who is free?', 'Open your body.'],
  },
  {
    id: 'throw-ins',
    title: 'We give away our throw-ins',
    ageMin: 8,
    ageMax: ADULT,
    tag: 'throw-ins',
    categories: ['Set pieces', 'First touch'],
    aim: 'Take a legal throw that a teammate can control.',
    lookFor: [
      'Both feet stay down, and the ball comes from behind the head.',
      "The throw drops at a teammate's feet.",
      'Two teammates move to get free, and the thrower steps back in.',
    ],
    say: ['Two hands, two feet.', 'Throw to the feet.', 'Go away, then come back for it.'],
  },
  {
    id: 'corners',
    title: 'Corners are chaos',
    ageMin: 10,
    ageMax: ADULT,
    tag: 'corners',
    categories: ['Set pieces', 'Crossing'],
    aim: 'Everyone knows their job at a corner, at both ends.',
    lookFor: [
      'Players go to their places without being told.',
      'Attackers are running as the ball arrives.',
      'Defenders get to the ball first and move out together.',
    ],
    say: ['What is your job?', 'Wait, then run.', 'First to the ball!'],
  },
  {
    id: 'caught-on-the-break',
    title: 'We get caught on the break',
    ageMin: 10,
    ageMax: ADULT,
    tag: 'recovering',
    categories: ['Transition from attacking to defending', 'Rest Defense', 'Defending'],
    aim: 'When we lose the ball, one player slows it down and the rest sprint home.',
    lookFor: [
      'Someone stays behind the ball while we attack.',
      'The nearest player delays and does not lunge.',
      'The others run straight toward our goal.',
    ],
    say: ['Who is staying home?', 'Slow them down!', 'Sprint back, goal side.'],
  },
  {
    id: 'no-chances',
    title: 'We have the ball but make no chances',
    ageMin: 11,
    ageMax: ADULT,
    tag: 'creating chances',
    categories: ['Attacking in the final third', 'Breaking lines', 'Timing of the run'],
    aim: 'Get a player and the ball in behind the defense.',
    lookFor: [
      'The player on the ball looks forward first.',
      'Someone runs behind the defenders as the passer looks up.',
      'Two or more players arrive in front of goal.',
    ],
    say: ['Can you play forward?', 'Who runs in behind?', 'Take the risk here.'],
  },
  {
    id: 'no-width',
    title: 'Everything goes through the middle',
    ageMin: 9,
    ageMax: ADULT,
    tag: 'using width',
    categories: ['Switching the point of attack', 'Winger', 'Crossing'],
    aim: 'Keep a player wide on each side, and go to the side that is open.',
    lookFor: [
      'The wide players stay near the sidelines while we have the ball.',
      'Players look to the far side before they receive.',
      'The ball leaves a crowded side in two or three passes.',
    ],
    say: ['Stay wide!', 'Where is it crowded? Where is it open?', 'Switch it!'],
  },
  {
    id: 'too-much-time',
    title: 'We give them too much time',
    ageMin: 11,
    ageMax: ADULT,
    tag: 'pressing together',
    categories: ['Pressing', 'Defending in the attacking third', 'Defending'],
    aim: 'When one player presses, the others close the nearest passes.',
    lookFor: [
      'The first player curves their run to shut off one side.',
      'Teammates step up at the same moment.',
      'The team goes on a slow pass or a poor touch.',
    ],
    say: ['One goes, all go!', 'Show them one way.', 'Now! Squeeze!'],
  },
  {
    id: 'nervous-keeper',
    title: 'Our keeper is afraid of the ball',
    ageMin: 7,
    ageMax: 14,
    tag: 'handling',
    categories: ['Goalkeeping'],
    aim: 'Get your body behind the ball and hold it, starting with gentle serves.',
    lookFor: [
      'Hands are out in front, and the feet are ready to move.',
      'The keeper steps across to get behind the ball.',
      'They hug the ball in after each catch.',
    ],
    say: ['Hands ready.', 'Get behind it.', 'Good save. Tell me when you want it faster.'],
  },
];

export function findProblem(id: string | null | undefined): Problem | null {
  return PROBLEMS.find((problem) => problem.id === id) ?? null;
}

/** The problems that a team of this age has. A three-year-old counts as four. */
export function problemsAt(age: number): Problem[] {
  return PROBLEMS.filter(({ ageMin, ageMax }) => ageMin <= Math.max(age, 4) && age <= ageMax);
}
