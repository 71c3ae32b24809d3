import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { CATEGORIES, findCategory } from '@shared/drills/categories';
import { findProblem, problemsAt } from '@shared/planning/problems';
import { api, unwrap, type Schemas } from '@/api/client';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { Skeleton } from '@/components/ui/skeleton';
import { countOf } from '@/lib/format';
import { cacheSeason, teamQuery, type Season, type Team, type Week } from '../api';
import { formatDay, topicOf } from '../format';

type Change = Schemas['WeekChange'];

interface TopicDialogProps {
  team: Team;
  season: Season;
  week: Week;
  onClose: () => void;
}

export function TopicDialog({ team, season, week, onClose }: TopicDialogProps): ReactNode {
  const current = week.problem ?? week.category;
  const [choice, setChoice] = useState(current);
  const send = (dryRun: boolean): Promise<Change> =>
    unwrap(
      api.PATCH('/api/teams/{id}/seasons/{seasonId}/weeks/{number}', {
        params: {
          path: { id: team.id, seasonId: season.id, number: String(week.number) },
          query: { dryRun },
        },
        body: findProblem(choice) ? { problem: choice } : { category: findCategory(choice) },
      }),
    );
  const preview = useQuery({
    ...teamQuery([team.id, 'preview', season.id, String(week.number), choice], () => send(true)),
    enabled: choice !== current,
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: () => send(false),
    onSuccess: (change) => {
      cacheSeason(team.id, change.season);
      toast.success(`Week ${week.number} is now “${topicOf(change.week)}”`);
      onClose();
    },
  });
  const problems = new Set([...problemsAt(team.age), findProblem(week.problem) ?? []].flat());
  const error = save.error ?? preview.error;
  return (
    <FormDialog
      title={`Week ${week.number}’s topic`}
      description="Past practices, and those that you edited, stay as they are."
      onClose={onClose}
    >
      <Field label="Topic or problem">
        {(control) => (
          <Select {...control} value={choice} onChange={({ target }) => setChoice(target.value)}>
            <optgroup label="What went wrong in the last game?">
              {[...problems].map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </optgroup>
            <optgroup label="Topics">
              {CATEGORIES.map((category) => (
                <option key={category}>{category}</option>
              ))}
            </optgroup>
          </Select>
        )}
      </Field>
      <div aria-live="polite" className="flex flex-col gap-3">
        {choice === current ? (
          <Aim week={week} />
        ) : preview.data ? (
          <Preview change={preview.data} />
        ) : (
          !preview.isError && <Skeleton className="h-40" />
        )}
      </div>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Button
        size="lg"
        disabled={choice === current}
        busy={save.isPending}
        onClick={() => save.mutate()}
      >
        {save.isPending ? 'Changing...' : 'Change topic'}
      </Button>
    </FormDialog>
  );
}

function Aim({ week }: { week: Week }): ReactNode {
  return (
    <p className="rounded-xl bg-accent px-4 py-3 font-medium text-accent-foreground">{week.aim}</p>
  );
}

function Preview({ change: { week, changes, season } }: { change: Change }): ReactNode {
  const own = changes.filter(({ practiceId }) =>
    season.practices.some((it) => it.id === practiceId && it.week === week.number),
  );
  const others = changes.length - own.length;
  return (
    <>
      <Aim week={week} />
      {own.map(({ practiceId, date, after }) => (
        <p key={practiceId} className="text-sm">
          <span className="block font-semibold">{formatDay(date)} becomes</span>
          <span className="text-muted-foreground">{after.join(' · ')}</span>
        </p>
      ))}
      {changes.length === 0 && (
        <p className="text-sm text-muted-foreground">No practice gets other drills.</p>
      )}
      {others > 0 && (
        <p className="text-sm text-muted-foreground">
          Drills also change in {countOf(others, 'practice')} of other weeks.
        </p>
      )}
    </>
  );
}
