import { LIMITS } from '@shared/input/limits';
import type { ReactNode } from 'react';
import { NumberField } from './fields';
import { isFilled } from './form-values';
import { RowList } from './row-list';
import { all, notBelow, type Rule, wholeNumber } from './rules';
import { SideField } from './side-field';

const BLANK = { ageMin: '', ageMax: '', playersMin: '', playersMax: '', length: '', width: '' };

export function SizesField(): ReactNode {
  return (
    <RowList
      name="areaSizes"
      legend="Other sizes of the area"
      hint="For some ages or sizes of group. The first that fits a team replaces the area above. Leave blank any limit that you don’t need."
      noun="size"
      blank={BLANK}
      most={LIMITS.areaSizes}
    >
      {(row) => <SizeRow row={row} />}
    </RowList>
  );
}

function SizeRow({ row }: { row: number }): ReactNode {
  const at = `areaSizes.${row}` as const;
  const [age, players] = [wholeNumber(LIMITS.age), wholeNumber(LIMITS.players)];
  const needed: Rule = (text, { areaSizes }) =>
    !text.trim() && isFilled(areaSizes[row] ?? {}) ? 'Enter both length and width.' : undefined;
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-6">
      <NumberField name={`${at}.ageMin`} label="From age" rule={age} affects={`${at}.ageMax`} />
      <NumberField name={`${at}.ageMax`} label="To age" rule={all(age, notBelow(`${at}.ageMin`))} />
      <NumberField
        name={`${at}.playersMin`}
        label="Min players"
        rule={players}
        affects={`${at}.playersMax`}
      />
      <NumberField
        name={`${at}.playersMax`}
        label="Max players"
        rule={all(players, notBelow(`${at}.playersMin`))}
      />
      <SideField name={`${at}.length`} otherSide={`${at}.width`} label="Length" rule={needed} />
      <SideField name={`${at}.width`} otherSide={`${at}.length`} label="Width" rule={needed} />
    </div>
  );
}
