-- What a member chose to see distances in. Null until they choose.
alter table users add column units text check (units in ('metres', 'yards'));

-- Each instance keeps the choice in memory with the member's sign-in.
create trigger units_changed after update of units on users for each row
  when (new.units is distinct from old.units)
  execute function note_revision('identity_revisions');

-- The latest PDF of a drill or plan is kept in each of the units.
alter table generated_files add column units text not null default 'metres';

-- The starter drills that came with the releases that have run here. One that is listed and is not in
-- `drills` was deleted or never wanted, so only an unlisted one may arrive by itself.
alter table catalog_state add column shipped_starters text[] not null default array[
  '1v1-defending', 'back-four-slide', 'call-the-number', 'chip-and-stretch', 'clean-your-yard',
  'coconut-shy', 'cross-and-head', 'cross-the-river', 'double-box-rondo', 'end-zone-game',
  'find-the-target', 'finishing-on-the-move', 'first-match', 'first-rondo', 'follow-the-leader',
  'four-goal-game', 'four-v-four-plus-three', 'freeze-tag-rescue', 'game-day-scrimmage',
  'gate-hunt', 'guard-against-the-break', 'guard-the-castle', 'hold-up-and-spin',
  'keeper-footwork-and-catch', 'look-before-you-receive', 'overlap-and-cut-back',
  'pass-and-move-box', 'passing-gates', 'passing-triangle', 'play-out-through-the-gates',
  'pressure-and-cover', 'ready-to-play-lanes', 'rob-the-nest', 'safe-hands', 'screen-the-middle',
  'sharks-and-minnows', 'shoot-then-save', 'six-goal-scramble', 'six-second-game',
  'slow-motion-soccer', 'spring-the-press', 'sprint-pass-relay', 'take-them-on',
  'there-and-back-relay', 'three-team-keep-away', 'three-thirds-match', 'three-v-two-waves',
  'through-ball-timing', 'traffic-lights', 'two-gate-duel', 'two-on-one-to-the-line',
  'up-back-and-through', 'walk-pass-and-talk', 'wall-pass-and-finish', 'wide-channel-game',
  'win-it-and-go'];
