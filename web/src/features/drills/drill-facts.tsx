import type { ReactNode } from 'react';
import {
  describeAtOnce,
  ODD_ROLE_WORDS,
  sizeRows,
  standInFor,
} from '@shared/drills/facts-in-words';
import { describeArea } from '@shared/format/units';
import { listedKit } from '@shared/planning/kit';
import type { Drill } from '@/api/drills';
import { BIG_STEP_HINT, UnitsChoice } from '@/features/units/units-choice';
import { useUnits } from '@/features/units/use-units';
import { ages, duration, players } from './facts';

const termClasses = 'text-sm text-muted-foreground';
const valueClasses = 'font-heading text-lg leading-snug font-bold first-letter:uppercase';

export function DrillFacts({ drill }: { drill: Drill }): ReactNode {
  const { units } = useUnits();
  const sizes = sizeRows(drill, units);
  const facts = Object.entries({
    Ages: ages(drill),
    'Players per group': players(drill),
    Time: duration(drill),
    Area: drill.area && describeArea(drill.area, units),
    'In a group': describeAtOnce(drill),
    Level: drill.level,
    Position: drill.position,
    Phase: drill.phase,
    Heading: drill.involvesHeading === null ? null : drill.involvesHeading ? 'Yes' : 'None',
    'Injury prevention': drill.preventsInjury && 'Yes',
  }).filter(([, value]) => value);
  const odd = drill.oddRole && ODD_ROLE_WORDS[drill.oddRole];
  const mayHaveDistances = Boolean(drill.area ?? drill.setup) || drill.hasDiagram;
  if (facts.length + sizes.length === 0 && !odd && !mayHaveDistances) return null;
  return (
    <section>
      <h2 className="mb-3 text-xl">At a glance</h2>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3">
        {facts.map(([term, value]) => (
          <div key={term}>
            <dt className={termClasses}>{term}</dt>
            <dd className={valueClasses}>{value}</dd>
          </div>
        ))}
        {odd && (
          <div className="col-span-full">
            <dt className={termClasses}>Odd numbers</dt>
            <dd className={valueClasses}>{odd}</dd>
          </div>
        )}
      </dl>
      {sizes.length > 0 && <Sizes rows={sizes} />}
      <div className="mt-3 border-t pt-1">
        <div className="flex items-center justify-between">
          <span aria-hidden className={termClasses}>
            Units
          </span>
          <UnitsChoice />
        </div>
        <p className={termClasses}>{BIG_STEP_HINT}</p>
      </div>
    </section>
  );
}

function Sizes({ rows }: { rows: [group: string, size: string][] }): ReactNode {
  return (
    <table className="mt-3 w-full">
      <caption className={`${termClasses} text-left`}>
        {rows.length > 2 ? 'Sizes: use the first that fits' : 'Sizes'}
      </caption>
      <tbody>
        {rows.map(([group, size], index) => (
          <tr key={index} className="align-baseline">
            <th scope="row" className="py-0.5 pr-3 text-left font-normal">
              {group}
            </th>
            <td className="text-right font-semibold whitespace-nowrap tabular-nums">{size}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Equipment({ drill }: { drill: Drill }): ReactNode {
  const items = listedKit(drill);
  if (items.length === 0) return null;
  return (
    <section>
      <h2 className="mb-2 text-xl">Equipment</h2>
      <ul className="divide-y">
        {items.map(({ item, count, by }) => (
          <li key={item} className="flex justify-between gap-4 py-2">
            <span className="min-w-0 first-letter:uppercase">
              {[item, standInFor(item, drill.optionalKit)].filter(Boolean).join(', ')}
            </span>
            {by !== 'none' && (
              <span className="shrink-0 font-semibold tabular-nums">
                {by === 'group' ? `× ${count}` : `${count} per ${by}`}
              </span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
