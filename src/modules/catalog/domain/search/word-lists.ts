function list(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** These say nothing about which drill is wanted. */
export const FILLER = list(`
  drill drills exercise exercises activity activities session sessions practice practices practise
  practicing practising training train lesson lessons plan plans workout workouts idea ideas tip tips
  soccer football footy footie coach coaches coaching teach teaching learn learning improve improving
  develop developing work working help helps fix need needs want wants looking give me us please
  kid kids child children youth junior juniors boy boys girl girls player players squad son daughter
  rec recreational grassroots age aged ages old olds year years level
  good best great better top nice new some any all every more most very really too just only always
  something anything stuff thing things way ways tonight today tomorrow
  i im we were they theyre them it its you he she this that these those who what which when where why how
  is are am be being been was do does did doing have has had can could should would will get gets getting
  to for of on in at by as or but so if with from into about around during like than then there
  not dont doesnt wont cant cannot arent isnt never nobody noone vs versus v
  focus focused focusing using use involving make makes showed shows came everyone everybody
`);

/** A drill that has one of these ranks a little higher. They are required only when they are all there is. */
export const OPTIONAL = list(`
  ball balls game games team teams play playing skill skills technique techniques up out off quick short
  easy simple basic basics fundamentals little young small group groups stop keep keeps find show
  goal each other many dynamic travel club select season astro tryout tryouts
`);

/**
 * Real words of the game, in any form, which are never taken for typos even when no drill has them.
 * The words of the synonyms and complaints are safe too.
 */
export const SOCCER_WORDS = list(`
  academy advantage aerial agile anchor angle anticipate arc armband assist attack backpass backspin
  backpedal balance bench bend bib blindside block body booking boot bounce box brace break breakaway
  byline camp cap captain card carry caution challenge channel chase chest circle circuit clean clear
  clinic club coerver collect combine compact composure concede cone confidence contact coordination
  counter cover cramp cross crossbar curve cushion cut dash decoy deep deflect delay deliver depth derby
  diagonal diamond direct disc discipline disguise dissent distribute dive dodge double draw drive drop
  duel equalizer equaliser extra fair far fault feed final fixture flag flat flick float formation
  forward foul friendly gap gate glove goal goalmouth goalpost grass grid groin guard half halftime
  halfway hand handball hattrick head heading heel hold hook hoop hop hurdle inside inswinger interval
  inverted jersey jockey jog jump kick kit knuckleball ladder lane lap lead league line linesman lineup
  loft long loose low lunge mannequin mark marker mentality near net neutral nil obstruction offside
  opponent outlet outside outswinger overlap overload pace parry pass penetrate period ping plank pocket
  poach poacher poke pole possession post power press pull punch punt push race rainbow react rebound
  rebounder receive recover recycle ref referee regain relay reserve rest reverse roll rotate rotation
  rule run runner save scan score scout screen season serve shadow sheet shield shift shin shinguard
  shoot shoulder shuffle shuttle side skip slalom slide slip smother sole space spin split sprint
  square squat stance steal stopper stoppage strength strike stud sub substitute support sweep sweeper
  switch tackle tactic tactical target tempo thigh throw toe topspin toss touch track transition trap
  trial triangle trigger trip trivela tryout turf turn turnover unit volley wall wave weave whip whistle
  wide yellow zigzag zonal zone
`);
