import { createContext, use, useMemo } from 'react';
import type { Run } from '@shared/field/run';
import { groupsOf, isCounted, visitorsOf } from '@shared/field/turnout';
import { presentIn } from '@shared/season/attendance';
import type { NamedGroup } from '@shared/season/named-groups';
import { playerLabels } from '@shared/season/player-labels';
import type { TeamPractice } from '@/features/team-day/records';

/** Who is at a team's practice, and in which groups. */
interface NamedTurnout {
  found: TeamPractice;
  /** With the visitors. */
  present: string[];
  /** For each of the plan's blocks. Null until attendance is taken. */
  groups: NamedGroup[][] | null;
  nameOf: (playerId: string) => string;
}

type Turnout = NamedTurnout & { openRollCall: () => void };

export const TurnoutContext = createContext<Turnout | null>(null);

/** Null in a plan that is not a team's. */
export function useTurnout(): Turnout | null {
  return use(TurnoutContext);
}

/** Visitors count only once somebody on the roster is marked. */
export function presentAt(found: TeamPractice | null, run: Pick<Run, 'visitors'>): string[] {
  const marked = presentIn(found?.practice.marks ?? []);
  return marked.length > 0 ? [...marked, ...visitorsOf(run)] : [];
}

export function useNamedTurnout(found: TeamPractice | null, run: Run): NamedTurnout | null {
  return useMemo(() => {
    if (!found) return null;
    const { id: practiceId, spareTurns } = found.practice;
    const present = presentAt(found, run);
    const labels = playerLabels(found.team.players);
    visitorsOf(run).forEach((id, at) => labels.set(id, `Visitor ${at + 1}`));
    return {
      found,
      present,
      groups: isCounted(present) ? groupsOf(run, { practiceId, present, spareTurns }) : null,
      nameOf: (id) => labels.get(id) ?? '',
    };
  }, [found, run]);
}
