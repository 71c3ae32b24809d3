import { CircleCheck, Crown, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { isCopyOf } from '@shared/field/kept-teams';
import { ButtonLink } from '@/components/button-link';
import { isOffline } from '@/features/offline/connection';
import { useOfflineCopies } from '@/features/offline/offline-store';
import { RESUME_RUN } from '@/features/offline/stored-runs';
import { useAppFiles } from '@/features/offline/use-app-files';
import { checkoutPath } from '@/lib/checkout-path';
import { describeStart, topicOf } from './practice-words';
import type { TeamPractice } from './records';

interface NextPracticeProps extends TeamPractice {
  isUnderWay: boolean;
  now: number;
}

export function NextPractice({ team, practice, isUnderWay, now }: NextPracticeProps): ReactNode {
  const { planId, drills } = practice;
  const copy = useOfflineCopies().data?.plans.find(({ id }) => id === planId);
  const isReady = useAppFiles(copy !== undefined).data && copy && isCopyOf(practice, copy);
  return (
    <div className="grid grid-cols-1 items-center gap-x-16 gap-y-3 lg:grid-cols-[minmax(0,1fr)_26rem]">
      <div>
        <p className="text-lg font-semibold text-bib">
          {team.name} · {isUnderWay ? 'Under way' : 'Next practice'}
        </p>
        <h1 className="text-[2rem] leading-tight sm:text-5xl">
          {describeStart(practice, team.timeZone, now)}
        </h1>
        <p className="mt-2 text-xl font-semibold sm:text-2xl">
          Week {practice.week}: {topicOf(practice)} · {practice.minutes}&nbsp;min
        </p>
        <p className="mt-1 text-pitch-muted sm:text-xl">{practice.aim}</p>
        <div className="mt-5 flex flex-col sm:max-w-sm">
          {planId ? (
            <ButtonLink
              to={`/field/${planId}`}
              state={isUnderWay ? RESUME_RUN : undefined}
              variant="bib"
              className="min-h-16 text-xl [&_svg]:size-6"
            >
              <Play /> {isUnderWay ? 'Back to the practice' : 'Start practice'}
            </ButtonLink>
          ) : (
            <NoPlan team={team} practice={practice} />
          )}
          {planId && (
            <div className="flex min-h-11 items-center justify-between gap-3">
              <p role="status" className="flex items-center gap-1.5 text-pitch-muted">
                {isReady && (
                  <>
                    <CircleCheck className="size-5 text-bib" /> Ready offline
                  </>
                )}
              </p>
              {!isOffline() && (
                <Link to={`/plans/${planId}`} className="py-2.5 underline underline-offset-4">
                  See the plan
                </Link>
              )}
            </div>
          )}
        </div>
      </div>
      {drills.length > 0 && (
        <ol
          aria-label="Its drills"
          className="divide-y divide-white/15 rounded-2xl bg-white/8 px-4"
        >
          {drills.map((title, at) => (
            <li key={at} className="flex gap-3 py-2 lg:py-3 lg:text-lg">
              <span className="font-heading font-bold text-bib">{at + 1}</span>
              <span className="min-w-0">{title}</span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

function NoPlan({ team, practice: { isLocked, unmet } }: TeamPractice): ReactNode {
  const canUnlock = isLocked && team.role === 'head-coach';
  const locked = `It gets its plan once ${canUnlock ? 'you have' : 'the head coach has'} Pro.`;
  return (
    <>
      <p className="mb-3 text-lg">{isLocked ? locked : (unmet ?? 'It has no plan.')}</p>
      {!isOffline() && (
        <ButtonLink
          to={canUnlock ? checkoutPath('season') : `/teams/${team.id}`}
          variant="bib"
          size="lg"
        >
          {canUnlock && <Crown />} {canUnlock ? 'Get the whole season' : 'Open the season'}
        </ButtonLink>
      )}
    </>
  );
}
