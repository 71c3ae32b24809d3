import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { problemsAt, type Problem } from '@shared/planning/problems';
import { Button } from '@/components/ui/button';
import type { MatchTeam } from '../data/fixtures';
import { Section } from '../section';
import { ReAimDialog } from './re-aim-dialog';

const SHOWN_AT_FIRST = 6;

/** `date` is the match's. */
export function WhatYouSaw({ team, date }: { team: MatchTeam; date: string }): ReactNode {
  const [chosen, setChosen] = useState<Problem | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const all = problemsAt(team.age);
  const isShort = !showsAll && all.length > SHOWN_AT_FIRST + 1;
  return (
    <Section title="What did you see?" text="Pick one thing to work on at practice.">
      <ul className="flex flex-col gap-1.5">
        {(isShort ? all.slice(0, SHOWN_AT_FIRST) : all).map((problem) => (
          <li key={problem.id} className="grid">
            <Button
              variant="outline"
              className="justify-between px-3 text-left"
              onClick={() => setChosen(problem)}
            >
              {problem.title} <ChevronRight className="text-muted-foreground" />
            </Button>
          </li>
        ))}
      </ul>
      {all.length > SHOWN_AT_FIRST + 1 && (
        <Button
          variant="link"
          className="-my-2"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show ${all.length - SHOWN_AT_FIRST} more`}
        </Button>
      )}
      {chosen && (
        <ReAimDialog team={team} date={date} problem={chosen} onClose={() => setChosen(null)} />
      )}
    </Section>
  );
}
