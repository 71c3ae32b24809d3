import { Clock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Action } from '@shared/match/events';
import type { MatchState } from '@shared/match/state';
import { Button } from '@/components/ui/button';
import { singleTap } from '@/lib/single-tap';
import type { MatchAtHand } from '../data/match-at-hand';
import { Section } from '../section';
import { NameButtons } from './name-buttons';
import { describeStay, StayDialog } from './stay-dialog';

interface SquadProps {
  match: MatchAtHand;
  state: MatchState;
}

const markHere = (playerId: string, isHere: boolean): Action =>
  isHere ? { type: 'here', playerId } : { type: 'out', playerId };
const markKeeps = (playerId: string, canKeep: boolean): Action => ({
  type: 'keeps',
  playerId,
  canKeep,
});

/** Who is there, and who will go in goal. */
export function Squad({ match, state }: SquadProps): ReactNode {
  const { roster, format, nameOf, record } = match;
  const [stayOf, setStayOf] = useState<string | null>(null);
  const all = roster.map(({ id }) => id);
  const here = all.filter((id) => id in state.present);
  const keepers = here.filter((id) => state.keepers.includes(id));

  const everyone = (
    ids: string[],
    chosen: string[],
    mark: typeof markHere,
    label: string,
  ): ReactNode => {
    const others = ids.filter((id) => !chosen.includes(id));
    const actions =
      others.length > 0 ? others.map((id) => mark(id, true)) : ids.map((id) => mark(id, false));
    return (
      <Button variant="outline" size="sm" onClick={singleTap(() => record(...actions))}>
        {others.length > 0 ? label : 'Clear all'}
      </Button>
    );
  };

  return (
    <>
      <Section
        title="Who is here?"
        text={here.length > 0 ? `${here.length} of ${all.length}` : 'Tap each player who came.'}
        action={everyone(all, here, markHere, 'Everyone')}
      >
        <NameButtons
          ids={all}
          chosen={here}
          nameOf={nameOf}
          onToggle={(id, isHere) => record(markHere(id, isHere))}
        />
        <div className="-my-2 flex flex-col items-start">
          {here.flatMap((id) => {
            const stay = describeStay(format, state.present[id]);
            if (!stay) return [];
            return (
              <Button
                key={id}
                variant="link"
                size="sm"
                className="px-0 text-left"
                onClick={() => setStayOf(id)}
              >
                {nameOf(id)} {stay}
              </Button>
            );
          })}
          <Button variant="link" size="sm" className="px-0" onClick={() => setStayOf('')}>
            <Clock /> Someone is late or leaves early
          </Button>
        </div>
      </Section>
      {format.hasKeeper && here.length > 0 && (
        <Section
          title="Who will go in goal?"
          text="They play outfield too."
          action={everyone(here, keepers, markKeeps, 'Anyone')}
        >
          <NameButtons
            isForGoal
            ids={here}
            chosen={keepers}
            nameOf={nameOf}
            onToggle={(id, canKeep) => record(markKeeps(id, canKeep))}
          />
        </Section>
      )}
      {stayOf !== null && (
        <StayDialog
          match={match}
          present={state.present}
          firstId={stayOf}
          onClose={() => setStayOf(null)}
        />
      )}
    </>
  );
}
