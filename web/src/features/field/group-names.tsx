import type { ReactNode } from 'react';
import type { Role } from '@shared/planning/groups';
import type { NamedGroup } from '@shared/season/named-groups';
import { cn } from '@/lib/cn';

const ROLE_WORDS: Record<Role, string> = {
  neutral: 'is neutral',
  server: 'serves',
  rotating: 'swaps in',
};

interface GroupNamesProps {
  groups: NamedGroup[];
  nameOf: (playerId: string) => string;
}

/** The names to call out. If the whole team plays together, only a spare needs naming. */
export function GroupNames({ groups, nameOf }: GroupNamesProps): ReactNode {
  const isOneGroup = groups.length === 1;
  const isWholeTeam = isOneGroup && groups[0]?.sides.length === 1;
  if (groups.length === 0 || (isWholeTeam && !groups[0]?.spare)) return null;
  const isShort = groups.every(({ sides }) => sides.length === 1 && sides.flat().length <= 2);
  const names = (ids: string[]): string =>
    ids
      .map(nameOf)
      .sort(new Intl.Collator('en', { numeric: true }).compare)
      .join(', ');
  return (
    <ol
      aria-label="Groups"
      className={cn(
        'grid gap-x-3 gap-y-1.5 rounded-2xl border bg-card px-3 py-2 text-lg leading-6 font-medium',
        isShort && !isOneGroup ? 'grid-cols-2 lg:grid-cols-3' : 'grid-cols-1',
        !isShort && !isOneGroup && 'lg:grid-cols-2',
      )}
    >
      {groups.map(({ sides, spare }, at) => (
        <li key={at} className="flex gap-2">
          {!isOneGroup && (
            <span className="grid size-6 shrink-0 place-items-center rounded-full bg-primary text-sm font-bold text-primary-foreground">
              {at + 1}
            </span>
          )}
          <div className="min-w-0">
            {!isWholeTeam &&
              sides.map((side, place) => (
                <p key={place}>
                  {place > 0 && <strong className="text-accent-foreground">against </strong>}
                  {names(side)}
                </p>
              ))}
            {spare && (
              <p>
                <strong>{nameOf(spare.playerId)}</strong> {ROLE_WORDS[spare.role]}
              </p>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
