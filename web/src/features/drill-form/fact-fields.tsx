import { LEVELS, type OddRole, PHASE_NAMES, POSITIONS } from '@shared/drills/terms';
import { LIMITS } from '@shared/input/limits';
import type { ReactNode } from 'react';
import { NumberField, SelectField, SwitchField } from './fields';
import { all, notBelow, wholeNumber } from './rules';
import { SideField } from './side-field';

// These fields are cells of a grid of two or four columns, which each form lays out.
export const FACT_GRID = 'grid grid-cols-2 gap-x-4 gap-y-5 sm:grid-cols-4';

const ODD_ROLE_LABELS: Record<OddRole, string> = {
  none: 'Works with any number',
  neutral: 'The extra player is a neutral',
  server: 'The extra player serves',
  rotating: 'The extra player rotates in',
};

const age = wholeNumber(LIMITS.age);
const players = wholeNumber(LIMITS.players);

const asLabels = (terms: readonly string[]): Record<string, string> =>
  Object.fromEntries(terms.map((term) => [term, term]));

/** Ages, players, area, minutes and phase. */
export function MainFactFields(): ReactNode {
  return (
    <>
      <NumberField name="ageMin" label="Youngest age" rule={age} affects="ageMax" />
      <NumberField name="ageMax" label="Oldest age" rule={all(age, notBelow('ageMin'))} />
      <NumberField name="playersMin" label="Fewest players" rule={players} affects="playersMax" />
      <NumberField
        name="playersMax"
        label="Most players"
        rule={all(players, notBelow('playersMin'))}
      />
      <SideField name="areaLength" otherSide="areaWidth" label="Area length" />
      <SideField name="areaWidth" otherSide="areaLength" label="Area width" />
      <NumberField name="minutes" label="Minutes" rule={wholeNumber(LIMITS.minutes)} />
      <SelectField name="phase" label="Phase" options={PHASE_NAMES} />
    </>
  );
}

/** How many play at once, the level and the position. */
export function WhoPlaysFields(): ReactNode {
  return (
    <>
      <NumberField
        name="playersAtOnce"
        label="Playing at once"
        hint="In one group, while the others wait."
        rule={players}
        className="col-span-2"
      />
      <SelectField name="level" label="Level" options={asLabels(LEVELS)} />
      <SelectField name="position" label="Position" options={asLabels(POSITIONS)} />
    </>
  );
}

export function HeadingField(): ReactNode {
  return (
    <SelectField
      name="involvesHeading"
      label="Involves heading"
      options={{ no: 'No', yes: 'Yes' }}
      className="col-span-2"
    />
  );
}

export function OddRoleField(): ReactNode {
  return (
    <SelectField
      name="oddRole"
      label="With an odd number"
      options={ODD_ROLE_LABELS}
      className="col-span-2"
    />
  );
}

export function PreventsInjuryField(): ReactNode {
  return (
    <SwitchField
      name="preventsInjury"
      label="Prevents injury"
      whenOn="The planner favors it as a warm-up from age 12."
      whenOff="For a warm-up that builds up running, landing, balance and strength."
    />
  );
}
