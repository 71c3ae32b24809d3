import { useMutation } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { describeKit } from '@shared/planning/kit';
import { ADULTS_FROM, describeSpace } from '@shared/planning/plan-words';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { timeAfter } from '@/features/plans/format';
import { useUnits } from '@/features/units/use-units';
import { formatZone } from '@/lib/time-zone';
import { isHeadCoach, updateTeam, type Team } from '../api';
import { DaysField } from '../fields/days-field';
import { focusFirstError, hasErrors, nameError, timesError } from '../fields/errors';
import { GroundFields, NameAndAgeFields } from '../fields/team-fields';
import { weekdayName } from '../format';
import { Section } from './section';

type Changes = Partial<Pick<Team, 'name' | 'age' | 'equipment' | 'space' | 'timeZone' | 'days'>>;

const TITLE = 'Age, kit and days';

export function DetailsCard({ team }: { team: Team }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const { units } = useUnits();
  if (isEditing && isHeadCoach(team)) {
    return (
      <Section
        title={TITLE}
        text="Coming practices are refitted. Past and edited ones stay as they are."
      >
        <DetailsForm team={team} onDone={() => setEditing(false)} />
      </Section>
    );
  }
  const facts = {
    Age: team.age >= ADULTS_FROM ? 'Adults' : team.age,
    Kit: team.equipment ? describeKit(team.equipment) : 'No limit',
    Space: team.space ? describeSpace(team.space, units) : 'No limit',
    Days:
      team.days
        .map((it) => `${weekdayName(it.weekday)} at ${timeAfter(it.time)}, ${it.minutes} min`)
        .join('\n') || 'None yet',
    'Time zone': formatZone(team.timeZone),
  };
  return (
    <Section
      title={TITLE}
      action={
        isHeadCoach(team) && (
          <Button
            variant="outline"
            size="sm"
            aria-label="Edit name, age, kit and days"
            onClick={() => setEditing(true)}
          >
            <Pencil /> Edit
          </Button>
        )
      }
    >
      <dl className="flex flex-col gap-2">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name} className="grid grid-cols-[5rem_minmax(0,1fr)] items-baseline gap-2">
            <dt className="text-sm text-muted-foreground">{name}</dt>
            <dd className="whitespace-pre-line">{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function DetailsForm({ team, onDone }: { team: Team; onDone: () => void }): ReactNode {
  // Only what was changed is sent, so that it undoes nothing that another device saved meanwhile.
  const [changes, setChanges] = useState<Changes>({});
  const change = (more: Changes): void => setChanges((last) => ({ ...last, ...more }));
  const value = { ...team, ...changes };
  const errors = { name: nameError(value.name), days: timesError(value.days) };
  const save = useMutation({
    mutationFn: () => updateTeam(team.id, changes),
    onSuccess: () => {
      toast.success('Team saved');
      onDone();
    },
  });
  return (
    <form
      noValidate
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (hasErrors(errors)) focusFirstError(event.currentTarget);
        else if (!save.isPending) save.mutate();
      }}
    >
      <NameAndAgeFields value={value} error={errors.name} onChange={change} />
      <GroundFields value={value} onChange={change} />
      <DaysField
        value={value.days}
        error={errors.days}
        hint="A new season starts from these. For other days from now on, build a new season."
        onChange={(days) => change({ days })}
      />
      {save.error && <Notice tone="error">{save.error.message}</Notice>}
      <div className="flex gap-2">
        <Button type="submit" className="flex-1" busy={save.isPending}>
          {save.isPending ? 'Saving...' : 'Save team'}
        </Button>
        <Button variant="outline" onClick={onDone}>
          Discard
        </Button>
      </div>
    </form>
  );
}
