// What each age works on, as twenty weeks in themed blocks. The first ten weeks make a whole season
// by themselves, and the second ten come round to the same skills and ask for more. The first two are all
// that a Free team gets, so they are on topics that the free drills cover well.
import type { Category } from '../drills/categories';

interface Theme {
  title: string;
  weeks: [category: Category, aim: string][];
}

/** Up to 6: one child and one ball. Passing comes last, because it is hard to give the ball away. */
const FIRST_KICKS: Theme[] = [
  {
    title: 'Me and my ball',
    weeks: [
      [
        'Dribbling',
        'Take the ball for a walk with little touches, and learn where the field ends.',
      ],
      ['Fun', 'Get lots of touches in little games, and want to come back next week.'],
      ['Perception & Awareness', 'Peek up while dribbling, so that nobody bumps.'],
    ],
  },
  {
    title: 'Scoring goals',
    weeks: [
      ['Shooting', 'Dribble close to the goal and kick the ball in, so that everyone scores.'],
      ['Dribbling', 'Steer round whatever is in the way, and head for the right goal.'],
      ['1v1', 'Keep your ball when someone is chasing you.'],
    ],
  },
  {
    title: 'Playing with others',
    weeks: [
      ['Defending', 'Chase the ball and take it with your feet, without pushing.'],
      ['Passing', 'Roll the ball to a friend with your foot, and stop it when it comes back.'],
      ['Shooting', 'See the goal and have a go, even when someone is near.'],
      ['Fun', 'Play favorite games, and notice how much more everyone can do.'],
    ],
  },
  {
    title: 'Clever feet',
    weeks: [
      ['Ball mastery', 'Give the other foot a turn, and try its inside and outside.'],
      ['Dribbling', 'Go slowly in a crowd and fast on open grass.'],
      ['1v1', 'Turn away with the ball when someone blocks your path.'],
    ],
  },
  {
    title: 'Win it and score',
    weeks: [
      ['Defending', 'When you lose the ball, run straight after it.'],
      ['Shooting', 'Kick with the laces, not the toes.'],
      ['Perception & Awareness', 'Spot the empty space, and take your ball there.'],
    ],
  },
  {
    title: 'Little matches',
    weeks: [
      ['Passing', 'Look at your friend first, and then send them the ball.'],
      ['1v1', 'Be brave: dribble past someone and go for goal.'],
      ['Dribbling', 'Keep the ball close all the way from one end to the other.'],
      ['Fun', 'Show off every trick, and finish with a smile.'],
    ],
  },
];

/** 7 and 8: master the ball, win duels, and start to play in twos. */
const ME_AND_A_FRIEND: Theme[] = [
  {
    title: 'Master the ball',
    weeks: [
      ['Dribbling', 'Keep the ball within one step, using both feet.'],
      ['1v1', 'Run at a defender, fake one way and go the other.'],
      ['Perception & Awareness', 'Look up between touches, and move to the open grass.'],
    ],
  },
  {
    title: 'Score it, stop it',
    weeks: [
      ['Shooting', 'Plant one foot beside the ball, and hit the target with the other.'],
      ['Defending', 'Get between the ball and our goal, and stay on your feet.'],
      ['1v1', 'Speed away once you are past, and chase back when you are beaten.'],
    ],
  },
  {
    title: 'Play with a friend',
    weeks: [
      ['Passing', 'Pass along the ground with the inside of the foot.'],
      ['Dribbling', 'Dribble when the way is open, and turn away when it is shut.'],
      ['Passing', 'After you pass, move to where your friend can see you.'],
      ['Shooting', 'Finish every attack with a shot, whoever has the ball.'],
    ],
  },
  {
    title: 'Master the ball under pressure',
    weeks: [
      ['Dribbling', 'Change direction sharply, with the inside, the outside and the sole.'],
      ['1v1', 'Keep your body between the defender and the ball.'],
      ['Defending', 'Close in fast, slow down, and wait for a big touch.'],
    ],
  },
  {
    title: 'Two against one',
    weeks: [
      ['Passing', 'Take a soft first touch, so that the next pass is easy.'],
      ['Perception & Awareness', 'Leave the crowd, and find a space of your own.'],
      ['Passing', 'Draw the defender toward you, and then pass to the free player.'],
    ],
  },
  {
    title: 'Ready for the match',
    weeks: [
      ['Shooting', 'Shoot on the run, low and toward a corner.'],
      ['Defending', 'The nearest player goes to the ball, and the others get back to help.'],
      ['1v1', 'Choose your own move, and dare to try it in a game.'],
      ['Dribbling', 'Carry the ball forward with your head up, and decide what comes next.'],
    ],
  },
];

/** 9 to 11: the same skills at speed, and the choices of a small group. */
const SMALL_GROUPS: Theme[] = [
  {
    title: 'Comfortable on the ball',
    weeks: [
      ['Dribbling', 'Use small touches in traffic and long ones in space.'],
      ['1v1', 'Attack the defender, sell a fake, and burst past.'],
      ['First touch', 'Take the first touch away from the defender, toward your next move.'],
    ],
  },
  {
    title: 'Keep it and use it',
    weeks: [
      ['Passing', 'Pass firmly to the foot that your teammate wants it on.'],
      ['Perception & Awareness', 'Look around before the ball comes, and know your next move.'],
      ['Shooting', 'Shoot early and low, and follow the shot in.'],
    ],
  },
  {
    title: 'Win it back and go',
    weeks: [
      ['Defending', 'Approach side-on, slow the attacker down, and pick the moment to tackle.'],
      ['Passing', 'Give the player on the ball a choice to the left and to the right.'],
      ['Defending', 'One player goes to the ball, and a second covers behind.'],
      ['Shooting', 'Turn a won ball into a shot before the defense is back.'],
    ],
  },
  {
    title: 'Win your duel',
    weeks: [
      ['Dribbling', 'Turn out of trouble with either foot, and speed away.'],
      ['1v1', 'Shield the ball with a defender at your back, and roll away from them.'],
      ['Defending', 'Stay goal side, where you can see both your opponent and the ball.'],
    ],
  },
  {
    title: 'Play as a group',
    weeks: [
      ['First touch', 'Receive with an open body, on the foot farther from the passer.'],
      ['Passing', 'Pass and move, and beat a defender with a one-two.'],
      ['Possession', 'Make the field big, and keep the ball until a way forward opens.'],
    ],
  },
  {
    title: 'Make and take chances',
    weeks: [
      ['Perception & Awareness', 'See which side is crowded, and attack the other one.'],
      ['1v1', 'Near the goal, beat your defender by just enough to shoot.'],
      ['Shooting', 'Finish a moving ball with one or two touches.'],
      ['Passing', 'Put it all together: look forward first, and pass into a run.'],
    ],
  },
];

/** 12 to 14: technique under pressure, and the first ideas of a team. */
const TEAM_IDEAS: Theme[] = [
  {
    title: 'Keep the ball',
    weeks: [
      ['Passing', 'Support at an angle, and move the ball in two touches.'],
      ['Dribbling', 'Drive into space until a defender has to come to you.'],
      ['First touch', 'Check your shoulder, and receive so that you can play forward.'],
    ],
  },
  {
    title: 'Win the ball',
    weeks: [
      ['1v1', 'Win your duel: change pace to attack, and stay patient to defend.'],
      ['Defending', 'Defend in pairs, with one pressing and one covering.'],
      ['Pressing', 'Go together on a slow pass or a poor touch.'],
    ],
  },
  {
    title: 'Create and score',
    weeks: [
      ['Passing', 'Combine in twos and threes to get past a line of defenders.'],
      ['Shooting', 'Pick a corner and finish quickly, with a defender closing in.'],
      ['Defending', 'Protect the middle, and show the attack toward the sideline.'],
      ['Shooting', 'Arrive in front of goal as the ball does, and finish first time.'],
    ],
  },
  {
    title: 'Play through pressure',
    weeks: [
      ['Perception & Awareness', 'Scan before every touch, and find the free player.'],
      ['Passing', 'Weight the pass so that the receiver need not break stride.'],
      ['Possession', 'Draw the opponents to one side, and get out on the other.'],
    ],
  },
  {
    title: 'Defend as a unit',
    weeks: [
      ['1v1', 'Stop your opponent from turning, and get free when you are the one marked.'],
      ['Defending', 'Shift across together, and talk about who takes whom.'],
      ['Pressing', 'Hunt the ball for the first five seconds after losing it.'],
    ],
  },
  {
    title: 'Attack at speed',
    weeks: [
      ['Dribbling', 'Run with the ball at full speed, and release it at the right moment.'],
      ['First touch', 'Beat the nearest defender with your first touch.'],
      ['Passing', 'Find a runner behind the defense with a forward pass.'],
      ['Shooting', 'Choose the finish that the chance needs: placed, driven or first time.'],
    ],
  },
];

/** From 15: each block is one moment of the match. */
const THE_MATCH: Theme[] = [
  {
    title: 'With the ball',
    weeks: [
      ['Passing', 'Set the tempo with firm passes and early support.'],
      ['Dribbling', 'Carry the ball to commit a defender and free a teammate.'],
      ['First touch', 'Receive on the half-turn under pressure, and play forward.'],
    ],
  },
  {
    title: 'Without the ball',
    weeks: [
      ['1v1', 'Get the distance and body shape right in a duel, on both sides of the ball.'],
      ['Defending', 'Press, cover and balance, so that one beaten player costs nothing.'],
      ['Pressing', 'Agree on the signal to press, and shut the nearest passes together.'],
    ],
  },
  {
    title: 'At both ends',
    weeks: [
      ['Shooting', 'Make half a step of room, and hit the target at match speed.'],
      ['Passing', 'Break a line with a pass, and support the player who gets it.'],
      ['Defending', 'Track runners and block shots in front of our goal.'],
      ['Shooting', 'Time the run, finish in one touch, and be first to the rebound.'],
    ],
  },
  {
    title: 'Control the match',
    weeks: [
      ['Perception & Awareness', 'Read where the pressure comes from before the ball arrives.'],
      ['Possession', 'Keep the ball with a purpose: move the opponents until a gap opens.'],
      ['Passing', 'Use a third player to reach a teammate who is screened off.'],
    ],
  },
  {
    title: 'When the ball changes hands',
    weeks: [
      ['Pressing', 'React first when the ball is lost, and win it back where it fell.'],
      ['Defending', 'When outnumbered, delay the attack until help is back.'],
      ['Dribbling', 'After winning the ball, break forward before the opponents are set.'],
    ],
  },
  {
    title: 'Decide the match',
    weeks: [
      ['First touch', 'Control awkward balls cleanly, in tight spaces and on tired legs.'],
      ['1v1', 'Isolate a defender near the goal, and take them on.'],
      ['Passing', 'Disguise the last pass, and match it to the run.'],
      ['Shooting', 'Stay calm with the one chance that wins the match.'],
    ],
  },
];

export function syllabusFor(age: number): readonly Theme[] {
  if (age <= 6) return FIRST_KICKS;
  if (age <= 8) return ME_AND_A_FRIEND;
  if (age <= 11) return SMALL_GROUPS;
  return age <= 14 ? TEAM_IDEAS : THE_MATCH;
}
