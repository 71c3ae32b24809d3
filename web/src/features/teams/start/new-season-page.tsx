import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { lastDayOf } from '@shared/season/dates';
import { api, unwrap } from '@/api/client';
import { Notice } from '@/components/notice';
import {
  cacheSeason,
  forgetSeasonList,
  isHeadCoach,
  teamParams,
  teamQueries,
  type Team,
} from '../api';
import { Banner } from '../banner';
import { focusFirstError, hasErrors, isDate, scheduleErrors } from '../fields/errors';
import {
  ScheduleFields,
  scheduleOf,
  usualStart,
  type ScheduleValues,
} from '../fields/schedule-fields';
import { describeTeam, formatDay, formatSpan } from '../format';
import { teamPath } from '../paths';
import { CurriculumPreview } from './curriculum-preview';
import { USUAL_WEEKS } from './draft';
import { FREE_NOTE } from './start-form';
import { BuildButton, StartLayout, Step } from './start-layout';

export function NewSeasonPage({ team }: { team: Team }): ReactNode {
  const navigate = useNavigate();
  const seasons = useQuery(teamQueries.seasons(team.id)).data?.items;
  const [schedule, setSchedule] = useState<ScheduleValues>(() => ({
    startsOn: usualStart(team.timeZone),
    weeks: USUAL_WEEKS,
    days: team.days,
    skip: [],
  }));
  const [isChecked, setChecked] = useState(false);
  const build = useMutation({
    mutationFn: () =>
      unwrap(
        api.POST('/api/teams/{id}/seasons', { ...teamParams(team.id), body: scheduleOf(schedule) }),
      ),
    onSuccess: async (season) => {
      cacheSeason(team.id, season);
      await forgetSeasonList(team.id);
      await navigate(`${teamPath(team.id)}?season=${season.id}`, { replace: true });
    },
  });
  if (!isHeadCoach(team)) return <Navigate to={teamPath(team.id)} replace />;

  const errors = scheduleErrors(schedule);
  const { startsOn } = schedule;
  const overlapped =
    isDate(startsOn) &&
    seasons?.find((it) => it.nextOn && it.endsOn >= startsOn && it.startsOn <= lastDayOf(schedule));
  return (
    <>
      <Banner
        back={{ to: teamPath(team.id), label: team.name }}
        title="A new season"
        text={describeTeam(team)}
      />
      <StartLayout preview={<CurriculumPreview age={team.age} schedule={schedule} />}>
        <form
          noValidate
          aria-label="New season"
          className="flex flex-col gap-4"
          onSubmit={(event) => {
            event.preventDefault();
            setChecked(true);
            if (hasErrors(errors)) focusFirstError(event.currentTarget);
            else if (!build.isPending) build.mutate();
          }}
        >
          <Step title="Days and dates">
            <ScheduleFields
              value={schedule}
              errors={isChecked ? errors : {}}
              onChange={(change) => setSchedule((last) => ({ ...last, ...change }))}
            />
          </Step>
          {overlapped && (
            <Notice
              tone="warning"
              title={`This overlaps the season of ${formatSpan(overlapped.startsOn, overlapped.endsOn)}.`}
            >
              Its practices from {formatDay(startsOn)} on are deleted, except those that are past or
              that you edited.
            </Notice>
          )}
          {build.error && <Notice tone="error">{build.error.message}</Notice>}
          <BuildButton
            schedule={schedule}
            timeZone={team.timeZone}
            isBusy={build.isPending}
            note={team.isPro ? null : FREE_NOTE}
          />
        </form>
      </StartLayout>
    </>
  );
}
