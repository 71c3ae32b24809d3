/**
 * How coaches put each of the planner's problems, by its id. A problem's title names it too, and
 * "not" stands for "won't", "don't", "never", "nobody" and the like.
 */
export const COMPLAINTS: Record<string, string> = {
  bunching:
    'bunch, bunch up, swarm, clump, cluster, huddle, crowding ball, crowd around ball, crowd round ball, bee hive, magnet ball, herd ball, all chase ball, stop chasing ball, keep chasing ball, just chase ball, everyone chases ball, all follow ball, all run to ball, everyone runs to ball, everyone follows ball, not spread out',
  booting:
    'boot it, booting, boot ball, kick and run, kick and rush, kick ball away, kick it away, just kick, hoof, panic',
  'nobody-shoots': 'not shoot, afraid to shoot, scared to shoot, not take shots, not enough shots',
  'missing-the-target':
    'miss target, miss goal, miss chances, miss shots, shots go wide, shots go over, not score, not finish, off target',
  'heads-down': 'head down, look down, not look up, stare at ball, look at feet',
  'ball-runs-away':
    'ball runs away, ball gets away, lose control, kick it too far, kick ball too far',
  'nobody-passes':
    'not pass, ball hog, hog, selfish, greedy, dribble too much, not share, refuse to pass',
  'stray-passes':
    'bad pass, poor pass, sloppy pass, stray pass, inaccurate pass, misplaced pass, passes go astray, weak pass',
  'heavy-touch':
    'heavy touch, bad touch, poor touch, bad first touch, poor first touch, heavy first touch, bounces off, not control, not trap',
  'standing-still':
    'stand still, stand around, stand and watch, not move, static, no movement, flat footed',
  'wont-take-on':
    'not take on, not take anyone on, not take players on, afraid to dribble, scared to dribble, not dribble',
  'pushed-off': 'pushed off, knocked off ball, muscled off, outmuscled, bullied off',
  watching:
    'just watch, ball watching, not tackle, not defend, afraid to tackle, scared to tackle, timid, passive, not aggressive',
  'diving-in': 'dive in, lunge in, stab, over commit, get beaten',
  'no-marking': 'not mark, unmarked, no marking, lose runners, poor marking',
  'goal-kicks':
    'lose goal kicks, bad goal kicks, poor goal kicks, lose ball from goal kicks, lose it from goal kicks, concede from goal kicks',
  'throw-ins': 'foul throw, bad throw in, illegal throw in, lose throw in, give away throw in',
  corners: 'concede from corners, concede corners, bad corners, corner chaos',
  'caught-on-the-break':
    'caught on break, caught on counter, get countered, not get back, not track back',
  'no-chances': 'no chances, not create chances, not create, not make chances, not break down',
  'no-width': 'no width, too narrow, not use width, not use wings, not stay wide',
  'too-much-time': 'too much time, too much space, not press, not close down, no pressure',
  'nervous-keeper':
    'keeper afraid, keeper is afraid, keeper scared, keeper is scared, goalie afraid, goalie is afraid, goalie scared, goalie is scared, goalkeeper afraid, goalkeeper is afraid, goalkeeper scared, goalkeeper is scared, nervous keeper, nervous goalie, nervous goalkeeper',
};
