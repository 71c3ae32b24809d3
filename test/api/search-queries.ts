// Searches in a coach's words, with their right answers in the starter library. They are model-labelled:
// a model wrote each query and chose its answers by reading the drills' public text.

interface Labels {
  /** The filters that the words stand for, as `name=value`. */
  filters?: string;
  problem?: string;
  corrected?: string;
  /** No drill has all of it, so the answers are the nearest. */
  nearest?: true;
}

/** Right answers are ids, `#a tag`, `@A category` or `*` for any that the filters allow, joined by commas. */
type LabelledQuery = [query: string, right: string, labels?: Labels];

const KEEPERS = '@Goalkeeping';
const ONE_TWOS = '#give-and-go';
const RONDOS = '@Rondos, #keep-away';
const THREE_V_TWO = 'three-v-two-waves';
const FAKES = '#fakes, fake-and-go, takeovers-and-dummies';
const MATCHES = '#match, #small-sided game';
const U10 = { filters: 'age=9' };
const WARM_UP = { filters: 'phase=warm-up' };
const COOL_DOWN = { filters: 'phase=cool-down' };

export const QUERIES: LabelledQuery[] = [
  // Filler and word forms
  ['passing drills', '@Passing'],
  ['passes', '@Passing'],
  ['soccer drills for dribbling', '@Dribbling'],
  ['how to teach shooting', '@Shooting'],
  ['best football exercises to improve first touch', '@First touch'],
  ['dribbles', '@Dribbling'],
  ['shots', '@Shooting'],
  ['tackle', '#tackling'],
  ['volleying', '#volleys'],
  ['crosses', '@Crossing, clear-your-box'],
  ['penalty', 'penalties-and-stretches'],
  ['juggle', 'juggling-ladder'],
  ['interception', '#intercepting, #interceptions'],
  ['shielding', '#shielding'],
  ['overlapping runs', 'overlap-and-cut-back'],
  ['defending drills for kids', '@Defending'],
  ['stretches', '#stretching'],
  ['relays', '@Relay'],

  // Hyphens and spaces
  ['first-touch', '@First touch'],
  ['firsttouch', '@First touch'],
  ['1st touch', '@First touch'],
  ['throw ins', '#throw-ins'],
  ['throwins', '#throw-ins'],
  ['keepaway', RONDOS],
  ['counter attack', '@Counterattack'],
  ['counter-attacking', '@Counterattack'],
  ['goal keeper', KEEPERS],
  ['step over', 'fake-and-go'],
  ['cutbacks', 'end-line-cut-backs, overlap-and-cut-back'],
  ['give & go', ONE_TWOS],
  ['freekicks', '#free kicks'],
  ['free kicks', '#free kicks'],
  ['buildup', '#build-up, #playing out, @Build up in the middle third'],
  ['2 touch', 'two-touch-match'],

  // Numbers against numbers
  ['1vs1', '@1v1'],
  ['1 vs 1', '@1v1'],
  ['1 v 1', '@1v1'],
  ['one on one', '@1v1'],
  [
    '1-on-1 defending',
    '1v1-defending, jockey-lane, poke-and-block, dont-let-them-turn, show-them-the-line, recovery-run, duel-ladder, mark-your-partner, two-gate-duel',
  ],
  ['3v2', THREE_V_TWO],
  ['3 vs. 2', THREE_V_TWO],
  ['three against two', THREE_V_TWO],
  ['3x2', THREE_V_TWO],
  ['2 on 1', '#2v1, short-corner'],
  ['7-a-side', 'build-out-line-match'],
  ['9 v 9', 'nine-a-side-match'],
  ['4v4', 'four-a-side-rehearsal, four-v-four-plus-three'],

  // American and British words
  ['goalie', KEEPERS],
  ['GK drills', KEEPERS],
  ['header', 'cross-and-head'],
  ['heading', 'cross-and-head'],
  ['corners', '#corners'],
  ['corner kicks', '#corners'],
  ['offside', '#offside, #offside line'],
  ['defence', '@Defending'],
  ['centre back', '@Center Back'],
  ['centre half', '@Center Back'],
  ['full backs', '@Outside Back'],
  ['one-two', ONE_TWOS],
  ['piggy in the middle', RONDOS],
  ['monkey in the middle', RONDOS],
  ['keepy uppies', 'juggling-ladder'],
  ['PKs', 'penalties-and-stretches'],
  ['scrimmage', MATCHES],
  ['SSG', '#small-sided game'],
  ['feints', FAKES],
  ['conditioning', '@Fitness & Endurance'],
  ['set plays', '@Set pieces'],
  ['playing out from the back', '#playing out'],
  ['switching the field', '@Switching the point of attack'],
  ['check your shoulder', '#scanning'],
  ['foot skills', '@Ball mastery'],
  ['protecting the ball', '#shielding'],
  ['ACL', '#injury prevention'],
  ['gym', '#indoor'],
  ['megs', 'walking-nutmegs'],
  ['counter pressing', 'six-second-game, lock-them-in, three-team-keep-away'],

  // Ages, headcounts, phases and minutes
  ['U10 passing', '@Passing', U10],
  ['passing for 9 year olds', '@Passing', U10],
  ['under 10s shooting', '@Shooting', U10],
  ['10U defending drills', '@Defending', U10],
  ['u-6 dribbling games', '@Dribbling', { filters: 'age=5' }],
  ['fun games for five-year-olds', '@Fun', { filters: 'age=5' }],
  ['possession ages 10-12', '@Possession', { filters: 'age=10' }],
  ['drills for 2nd graders', '*', { filters: 'age=7' }],
  ['U8', '*', { filters: 'age=7' }],
  ['shooting with 8 players', '@Shooting', { filters: 'players=8' }],
  ['rondo for six kids', RONDOS, { filters: 'players=6' }],
  ['warmup', '*', WARM_UP],
  ['warm ups', '*', WARM_UP],
  ['passing warm-up', '@Passing', WARM_UP],
  ['cooldown', '*', COOL_DOWN],
  ['warm down', '*', COOL_DOWN],
  ['10 minute dribbling drill', '@Dribbling', { filters: 'minutes=10' }],
  ['shooting under 10 mins', '@Shooting', { filters: 'minutes=10' }],
  ['free passing drills', '@Passing', { filters: 'free=true' }],
  ['u12 goalie warm up', KEEPERS, { filters: 'age=11 phase=warm-up' }],
  ['U9 possession game 8 players', '@Possession', { filters: 'age=8 phase=game players=8' }],

  // Problems
  ['bunching', '#spreading out', { problem: 'bunching' }],
  ['my kids all swarm around the ball', '#spreading out', { problem: 'bunching' }],
  ['stop u7 bunching up', '#spreading out', { problem: 'bunching', filters: 'age=6' }],
  ["they won't pass", '#pass or dribble', { problem: 'nobody-passes' }],
  ['ball hog', '#pass or dribble', { problem: 'nobody-passes' }],
  ['nobody shoots', '#shooting early', { problem: 'nobody-shoots' }],
  ['we just boot it', '#keeping the ball', { problem: 'booting' }],
  ['dribbling with head down', '#head up', { problem: 'heads-down' }],
  ['defenders keep diving in', '#jockeying', { problem: 'diving-in' }],
  ['keeper scared of the ball', '#handling', { problem: 'nervous-keeper' }],

  // Titles
  ['sharks and minnows', 'sharks-and-minnows'],
  ['Four-Minute Fours', 'four-minute-fours'],
  ['red light green light', 'traffic-lights'],
  ['four goal game', 'four-goal-game', { filters: 'phase=game' }],
  ['tic tac toe', 'tic-tac-toe-relay'],

  // Typos, and words that are none
  ['pasing', '@Passing', { corrected: 'passing' }],
  ['dribling drills', '@Dribbling', { corrected: 'dribbling drills' }],
  ['posession u12', '@Possession', { corrected: 'possession u12', filters: 'age=11' }],
  ['golie', KEEPERS, { corrected: 'goalie' }],
  ['sheilding', '#shielding', { corrected: 'shielding' }],
  ['referee', ''],
  ['quidditch drills', ''],

  // Only near
  ['rondo with parachutes', RONDOS, { nearest: true }],
  ['4v2', RONDOS, { nearest: true }],
  ['crossing for 5 year olds', '@Crossing, cross-the-river', { filters: 'age=5' }],
  ['offside u6', '#offside, #offside line', { nearest: true, filters: 'age=5' }],

  // Mixed
  ['shooting practice for u11 girls', '@Shooting', { filters: 'age=10' }],
  ['dribbling for 4 and 5 year olds', '@Dribbling', { filters: 'age=4' }],
  ['how do I teach throw-ins', '#throw-ins'],
  ['goalkeeping for beginners', '@Goalkeeping'],
  ['two v one', '#2v1, short-corner'],
  ['11 a side', 'full-rules-match'],
  ['turns', '#turning'],
  ['tag game', '#tag'],
  ['passing and receiving', '@First touch, #receiving'],
  ['long balls', 'short-short-long'],
  ['defending corners', 'clear-the-corner, corners-both-ways, corner-then-throw'],
  ['attacking corners', 'short-corner, corner-then-throw, corners-both-ways'],
  ['goal kicks U9', '#goal kicks', { filters: 'age=8' }],
  ['high pressing', '@Defending in the attacking third'],
  ['transitions', '#transition, @Counterattack, @Transition from attacking to defending'],
  ['wingers', '@Winger'],
  ['centre midfielders', '@Center Mid'],
  ['strikers movement', '@Striker'],
  ['3rd man runs', '@Third man run'],
  ['give n go', '#give-and-go'],
  ['through balls', '#through ball, #through balls'],
  ['indoor drills small space', '#indoor'],
  ['drills with no goals', '#cones only, #no goals'],
  ['only 3 kids showed up', '*', { filters: 'players=3' }],
  ['1v1 moves', '#moves, #fakes'],
  ['beat a defender', '#beating a defender'],
  ['players are afraid of the ball', '#confidence, #handling, @Goalkeeping'],
  ['kids keep bunching together', '#spreading out', { problem: 'bunching' }],
  ["my team can't score", '#finishing', { problem: 'missing-the-target' }],
  ['everyone runs to the ball', '#spreading out', { problem: 'bunching' }],
  ['teach them to spread out', '#spreading out'],
  ['man marking u13', '#marking', { filters: 'age=12' }],
  ['breakaways', '#breakaway'],
  ['chipping the ball', 'chip-and-stretch'],
  ['bending free kick', 'free-kicks-around-the-wall'],
  ['speed and agility', '#agility, #speed, #footwork, #sprints, @Fitness & Endurance'],
  ['pirate game', 'pirates-and-treasure'],
  ['ball control for 6yo', '#close control, @Ball mastery, @First touch', { filters: 'age=6' }],
  ['communication', '#communication'],
  [
    'defendng 1 on 1',
    '1v1-defending, jockey-lane, poke-and-block, dont-let-them-turn, show-them-the-line, recovery-run, duel-ladder, mark-your-partner, two-gate-duel',
    { corrected: 'defending 1 on 1' },
  ],
  ['end of practice game', '*', { filters: 'phase=game' }],
  ['build out line', 'build-out-line-match'],
  ['stuck in the mud', 'freeze-tag-rescue'],
  ['cops and robbers', '#tag', { nearest: true }],
  ['numbers game', 'call-the-number'],
  ["kids won't stop chasing the ball", '#spreading out', { problem: 'bunching' }],
  ['we keep losing the ball', '#keeping the ball'],
  ['we concede too many goals', '@Defending'],
  ["we can't get out of our half", '#playing out'],
  ['kicking with their toes', '#laces, #accurate passing, #finishing'],
  ['defensive shape', '#shape, #team shape, #compact, #back line, #marking, #screening'],
  ['zonal marking', 'clear-the-corner'],
  ['2-3-1 formation', '#team shape, #positions, #shape'],
  ['3 vs 2 to goal', THREE_V_TWO],
  ['ks1 football', '*', { filters: 'age=6' }],
];
