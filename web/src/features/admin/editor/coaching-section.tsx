import { LIMITS } from '@shared/limits';
import type { ReactNode } from 'react';
import { LongTextField } from './fields';
import { atMost, lines } from './rules';
import { Section } from './section';

export function CoachingSection(): ReactNode {
  return (
    <Section
      title="Coaching"
      description="Everyone sees the objectives. On a Pro drill, only Pro members see the rest."
    >
      <LongTextField name="objectives" label="Objectives" hint="One per line." rule={lines} />
      <LongTextField
        name="setup"
        label="Setup"
        hint="Where the cones, balls and players start."
        rule={atMost(LIMITS.text)}
      />
      <LongTextField
        name="steps"
        label="Steps"
        hint="One per line. They are numbered for you."
        rule={lines}
      />
      <LongTextField
        name="coachingPoints"
        label="Coaching points"
        hint="One per line."
        rule={lines}
      />
      <div className="grid gap-x-4 gap-y-5 sm:grid-cols-2">
        <LongTextField
          name="regressions"
          label="Easier (regressions)"
          hint="One per line."
          rule={lines}
        />
        <LongTextField
          name="progressions"
          label="Harder (progressions)"
          hint="One per line."
          rule={lines}
        />
      </div>
    </Section>
  );
}
