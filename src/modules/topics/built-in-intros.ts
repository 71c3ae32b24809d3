// They speak of the game and never of the library, so they hold whichever drills a site has.
import type { Category } from '../../shared/drills/categories';
import { ageGroup, type Topic } from '../../shared/site/topics';

const OF_CATEGORY: Record<Category, string> = {
  '1v1':
    'One attacker, one defender and one ball teach both jobs at once. Keep the turns short, pair players of like ability, and praise the try as much as the win.',
  'Attacking in the final third':
    'Near the goal, space is tight and chances pass quickly. Ask for runs into the box, a quick last pass, and a shot at the end of every attack.',
  'Ball mastery':
    'Players who trust their feet can look up. Give everyone a ball, use every part of both feet, and add speed only once the move is clean.',
  'Build up in the defensive third':
    'Playing out from the back starts with spreading out, so that the keeper has more than one pass. Expect mistakes near your own goal, and let players try again.',
  'Build up in the middle third':
    'Midfield is where keeping the ball turns into an attack. Look for players who show between opponents, receive side-on and play forward when they can.',
  'Breaking lines':
    'One pass or dribble through a gap can take several defenders out of the game. Teach players to move the ball until the gap opens, and then to go at once.',
  'Center Back':
    'Center backs guard the way to goal and start most attacks. Work on when to step and when to drop, on covering a partner, and on a calm first pass.',
  'Center Mid':
    'A center midfielder has opponents on every side. The habits to build are a look over the shoulder, an open body, and a first touch away from pressure.',
  Counterattack:
    'A team that has just lost the ball is out of shape for a few seconds. Use them: look forward first, run past the ball, and finish before the defenders are back.',
  Crossing:
    'A good cross is a pass to a runner. Have the wide player look up before delivering, and the others arrive at the near post, the far post and the edge of the box.',
  'Defending in the attacking third':
    'A ball won near the other goal is already a chance. The first player steers the pass to one side, and the rest close the nearby options together.',
  'Defending in the defensive third':
    'Close to your own goal, the first job is to allow no free shot. Stay between the ball and the goal, keep track of runners, and clear wide when in doubt.',
  'Defending in the middle third':
    'In midfield, a team defends by staying close together. Shift as the ball moves, shut the passes through the middle, and press when it goes wide.',
  Defending:
    'Good defending is mostly patience. Close down fast, slow down for the last steps, stay on your feet, and go for the ball when the attacker’s touch is heavy.',
  Dribbling:
    'Dribbling takes small touches in a crowd, longer ones in space, and a look up in between. Players learn it by doing it, so keep the lines short and the balls many.',
  'First touch':
    'The first touch decides how much time a player has for the second. Get in line with the ball, look before it arrives, and take it toward the next move.',
  'Fitness & Endurance':
    'Soccer is played in bursts, and is best trained that way. Work hard with the ball for a short spell, rest properly, and stop for water often.',
  Fun: 'Players who enjoy practice come back, and get more touches without noticing. Explain in a sentence, start quickly, and find a way back in for anyone who is out.',
  Goalkeeping:
    'Keeping goal starts with the feet: get set, get behind the ball, then hold it. Begin with gentle serves, and give every young player a turn in goal.',
  'Outside Back':
    'An outside back defends the flank and then joins the attack along it. Work on facing a winger one against one, tucking in when the ball is far, and timing the overlap.',
  Passing:
    'A good pass is easy to control and reaches a teammate who has moved to get it. Start with the inside of the foot, then add a defender so that players have to choose.',
  'Perception & Awareness':
    'Players who look around before the ball arrives seem to have more time. Give them something to spot, such as a color or a free goal, and ask what they saw.',
  Possession:
    'A team keeps the ball when the passer always has a choice. Spread out, move after every pass, and make the area bigger if the ball is lost too often.',
  Pressing:
    'Pressing works only when players go together. Agree on the signal, such as a poor touch or a back pass, and have the nearest player go while the others cut off passes.',
  Relay:
    'A race makes players try a skill at full speed. Keep the teams small so that nobody waits long, and count control of the ball as well as first place.',
  'Rest Defense':
    'Rest defense is where the players behind the ball stand while their team attacks. Placed well, they stop a counterattack before it starts.',
  Rondos:
    'A rondo is keep-away in a small space, with more passers than defenders. It gives many touches and quick decisions, and the size of the area sets how hard it is.',
  'Set pieces':
    'Throw-ins, corners, free kicks and goal kicks come up in every match. One simple plan for each, in which everyone knows their job, beats many clever ones.',
  Shooting:
    'Players learn to score by shooting often. Ask for accuracy before power, use both feet, and have spare balls ready so that nobody stands in line.',
  Striker:
    'A striker does most of the work before the ball arrives. Practice losing a marker, holding the ball with a defender behind, and finishing in one or two touches.',
  'Switching the point of attack':
    'When one side of the field is crowded, the other is open. Draw the defenders toward the ball, keep someone wide on the far side, and get it there quickly.',
  'Third man run':
    'While two players pass, the defenders watch the ball and a third can run free. Walk through the pattern first, then let players find the moment in a game.',
  'Timing of the run':
    'A run that starts too early is marked or offside, and a late one misses the pass. Teach runners to go when the passer looks up, and to arrive with the ball.',
  'Transition from attacking to defending':
    'The seconds after losing the ball decide whether a counterattack follows. The nearest player presses at once, and the others get between the ball and the goal.',
  'Transition from defending to attacking':
    'Winning the ball is the start of the attack. Look forward with the first touch, spread out quickly, and keep the ball if the way to goal is shut.',
  'Weight of the pass':
    'The same pass can be too hard or too soft. Play it firmly to a teammate’s feet and gently into their path, and let the receiver say which it was.',
  Winger:
    'A winger stays wide to make room, and then attacks it. Work on receiving on the move, beating a defender on either side, and choosing to cross or cut in.',
};

/** By the oldest age that each is for. */
const OF_AGE: [upTo: number, advice: string, more: string][] = [
  [
    5,
    'give each child a ball, and turn every task into a story or a chase',
    'Children this young play beside each other more than with each other, so passing can wait. Change the game before they tire of it.',
  ],
  [
    7,
    'show more than you say, and keep the groups small so that everyone has the ball',
    'Dribbling and turning come first, and playing with one partner is starting to make sense. End with a small game.',
  ],
  [
    9,
    'make one point at a time, and let players try it against a defender',
    'Players are ready to look up, pass and spread out, and they pick up technique quickly. Small games teach more than lines do.',
  ],
  [
    11,
    'ask for good technique at speed, and let players work out the answers',
    'They can now think a pass ahead and work in twos and threes. Let everyone try every position.',
  ],
  [
    14,
    'tie each drill to a moment of the match, and allow for growth spurts',
    'Players can learn their job in a unit, though they differ widely in size and speed. Warm up properly every time.',
  ],
  [
    Infinity,
    'train at the pace of a match, and give players a say in solving the problem',
    'They can handle detail about roles and opponents. Balance hard days with rest, and keep a warm-up that prevents injury.',
  ],
];

export function builtInIntro({ category, age }: Topic): string {
  const ofCategory = category ? OF_CATEGORY[category] : '';
  const [, advice, more] = OF_AGE.find(([upTo]) => (age ?? 0) <= upTo) ?? [];
  if (age === undefined) return ofCategory;
  const ofAge = `At ${ageGroup(age)}, when most players are ${age}, ${advice ?? ''}.`;
  return category ? `${ofCategory} ${ofAge}` : `${ofAge} ${more ?? ''}`;
}
