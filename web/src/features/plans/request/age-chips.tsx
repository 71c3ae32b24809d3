import type { ReactNode } from 'react';
import { ADULTS_FROM } from '@shared/planning/plan-words';
import { Chips } from './chips';

const YOUNGEST = 4;
export const AGES = Array.from({ length: ADULTS_FROM - YOUNGEST + 1 }, (_, at) => YOUNGEST + at);

export function AgeChips(props: { value: number; onChange: (age: number) => void }): ReactNode {
  return (
    <Chips
      legend="Players' age"
      hint="Under-10s are 9"
      options={AGES}
      labelOf={(it) => (it === ADULTS_FROM ? 'Adult' : it)}
      className="grid-cols-7 *:last:col-span-2"
      {...props}
    />
  );
}
