import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { describeKit } from '@shared/planning/kit';
import { describeSpace } from '@shared/planning/plan-words';
import { SEASON_LIMITS } from '@shared/season/dates';
import { readRoster } from '@shared/season/roster-text';
import { TEAM_LIMITS } from '@shared/season/team';
import { hasCode } from '@/api/client';
import { useHasProAccess } from '@/api/membership';
import { useUser } from '@/api/session';
import { useSite } from '@/api/site';
import { Notice } from '@/components/notice';
import { useUnits } from '@/features/units/use-units';
import { authPath } from '@/lib/auth-path';
import { countOf } from '@/lib/format';
import { formatZone } from '@/lib/time-zone';
import { focusFirstError, hasErrors } from '../fields/errors';
import { Fold } from '../fields/fold';
import { NamesField } from '../fields/names-field';
import { ScheduleFields } from '../fields/schedule-fields';
import { Stepper } from '../fields/stepper';
import { GroundFields, NameAndAgeFields } from '../fields/team-fields';
import { ALL_TEAMS_PATH, teamPath } from '../paths';
import { buildTeam } from './build-team';
import { CurriculumPreview } from './curriculum-preview';
import { countOfPlayers, errorsIn, returnPath, type TeamDraft } from './draft';
import { BuildButton, StartLayout, Step } from './start-layout';
import { storeDraft } from './stored-draft';

export const FREE_NOTE = `Free has every week’s topic and the first ${SEASON_LIMITS.freeWeeks} weeks’ practices. Pro has them all.`;

interface StartFormProps {
  initial: TeamDraft;
  /** The coach pressed the button as a guest, and is back from signing in. */
  buildsAtOnce: boolean;
  notice: ReactNode;
}

export function StartForm({ initial, buildsAtOnce, notice }: StartFormProps): ReactNode {
  const navigate = useNavigate();
  const memberId = useUser()?.id;
  const hasPro = useHasProAccess();
  const { allowRegistration } = useSite();
  const { units } = useUnits();
  const [draft, setDraft] = useState(initial);
  const latest = useRef(initial);
  const [isChecked, setChecked] = useState(false);

  function change(changes: Partial<TeamDraft>): void {
    latest.current = { ...latest.current, ...changes };
    setDraft(latest.current);
    storeDraft({ draft: latest.current, memberId });
  }

  const { mutate, ...build } = useMutation({
    mutationFn: () => buildTeam(latest.current, change),
    onSuccess: async ({ id }) => {
      storeDraft({ built: { draftId: latest.current.id, teamId: id }, memberId });
      await navigate(teamPath(id), { replace: true });
    },
  });
  const isDue = useRef(buildsAtOnce && !hasErrors(errorsIn(initial)));
  useEffect(() => {
    if (isDue.current) mutate();
    isDue.current = false;
  }, [mutate]);

  function submit(form: HTMLFormElement): void {
    setChecked(true);
    change({});
    if (hasErrors(errorsIn(draft))) focusFirstError(form);
    else if (!memberId)
      void navigate(authPath(returnPath(draft), allowRegistration ? 'signup' : undefined));
    else if (!build.isPending) mutate();
  }

  const errors = isChecked ? errorsIn(draft) : {};
  const count = countOfPlayers(draft);
  const named = readRoster(draft.names).length;
  const { min, max } = TEAM_LIMITS.players;
  const failure = build.error && (
    <Notice tone="error" title="Could not build the season">
      {build.error.message} What you entered is kept.{' '}
      {hasCode(build.error, 'team_limit') && (
        <Link to={ALL_TEAMS_PATH} className="font-semibold underline">
          See your teams
        </Link>
      )}
    </Notice>
  );
  return (
    <StartLayout preview={<CurriculumPreview age={draft.age} schedule={draft} />}>
      <form
        noValidate
        aria-label="New team"
        className="flex flex-col gap-3 sm:gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        {/* A coach who is back from signing in is at the top of the page, and otherwise at the button. */}
        {!isChecked &&
          (build.isPending ? <Notice>Building your season...</Notice> : (failure ?? notice))}
        <Step number={1} title="The team">
          <NameAndAgeFields value={draft} error={errors.name} onChange={change} />
          <Fold
            title="Kit, space and time zone"
            chosen={[
              draft.equipment ? describeKit(draft.equipment) : 'Any kit',
              draft.space && describeSpace(draft.space, units),
              formatZone(draft.timeZone),
            ]
              .filter(Boolean)
              .join(' · ')}
          >
            <GroundFields value={draft} onChange={change} />
          </Fold>
        </Step>
        <Step number={2} title="The players">
          <NamesField
            label="First names (optional)"
            hint="Type or paste a list. Only the team’s coaches see it."
            error={errors.players}
            value={draft.names}
            onChange={(names) => change({ names })}
          />
          <div className="grid grid-cols-[8.25rem_minmax(0,1fr)] items-end gap-3">
            <Stepper
              label="How many players"
              unit="player"
              limits={{ min: Math.min(max, Math.max(min, named)), max }}
              value={count}
              onChange={(headcount) => change({ headcount })}
            />
            <p className="flex min-h-11 items-center text-sm text-muted-foreground">
              {named === 0
                ? 'A headcount is enough.'
                : count > named
                  ? `${countOf(named, 'name')}, and ${count - named} without one.`
                  : 'Counted from your list.'}
            </p>
          </div>
        </Step>
        <Step number={3} title="The season">
          <ScheduleFields value={draft} errors={errors} onChange={change} />
        </Step>
        {isChecked && failure}
        <BuildButton
          schedule={draft}
          timeZone={draft.timeZone}
          isBusy={build.isPending}
          note={
            hasPro
              ? null
              : `${memberId ? '' : 'It takes a free account, and no card. '}${FREE_NOTE}`
          }
        />
      </form>
    </StartLayout>
  );
}
