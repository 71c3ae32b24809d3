import { ChevronRight, CloudDownload, Play, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { toast } from 'sonner';
import type { Kept, KeptPlan } from '@shared/field/kept';
import { drillPath } from '@shared/site/pages';
import { ButtonLink } from '@/components/button-link';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Button } from '@/components/ui/button';
import { Skeleton } from '@/components/ui/skeleton';
import { factLine } from '@/features/drills/facts';
import { formatAge } from '@/lib/format';
import { singleTap } from '@/lib/single-tap';
import { isOffline } from './connection';
import { explainFailure, whyOfflineIsUnavailable, restoreCopy, removeCopy } from './keep-offline';
import { isAutomatic, keyOf, useOfflineCopies } from './offline-store';
import { RESUME_RUN, runsUnderWay } from './stored-runs';
import { KeptVideos } from './videos/kept-videos';

const listClasses = 'grid grid-cols-1 gap-3 md:grid-cols-2';

const startOf = ({ date, time }: KeptPlan): string => `${date ?? ''} ${time ?? ''}`;

/** All that opens on this device with no network. */
export function KeptList({ favoritesFirst = false }: { favoritesFirst?: boolean }): ReactNode {
  const copies = useOfflineCopies();
  const [underWay] = useState(() => runsUnderWay().map(({ plan }) => plan));
  if (copies.isError) return <LoadError what="what is kept on this device" query={copies} />;
  if (!copies.data) return <Skeleton className="h-36" />;

  const { plans: kept, favorites } = copies.data;
  const isUnderWay = ({ id }: KeptPlan): boolean => underWay.some((plan) => plan.id === id);
  const plans = [
    ...underWay.filter(({ id }) => !kept.some((plan) => plan.id === id)),
    ...kept.filter((it) => !isAutomatic(it)).sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)),
    ...kept.filter(isAutomatic).sort((a, b) => startOf(a).localeCompare(startOf(b))),
  ].toSorted((a, b) => Number(isUnderWay(b)) - Number(isUnderWay(a)));
  if (plans.length === 0 && !favorites) return <NothingKept />;

  const sections = [
    plans.length > 0 && (
      <section key="plans">
        <h2 className="mb-3 text-2xl">Plans</h2>
        <ul className={listClasses}>
          {plans.map((plan) => (
            <PlanCard
              key={plan.id}
              plan={plan}
              isKept={kept.includes(plan)}
              isUnderWay={isUnderWay(plan)}
            />
          ))}
        </ul>
      </section>
    ),
    favorites && (
      <section key="favorites">
        <div className="mb-3 flex items-center justify-between">
          <h2 className="text-2xl">Favorites</h2>
          <RemoveButton kept={favorites} name="your favorites" />
        </div>
        {favorites.drills.length === 0 && <p>Drills that you give a heart will be kept here.</p>}
        <ul className={listClasses}>
          {favorites.drills.map((drill) => (
            <li key={drill.id}>
              <Link
                to={drillPath(drill.id)}
                className="flex h-full items-center gap-3 rounded-2xl border bg-card p-4 hover:bg-muted"
              >
                <span className="min-w-0 flex-1">
                  <strong className="block font-heading text-xl">{drill.title}</strong>
                  <span className="text-muted-foreground">{factLine(drill)}</span>
                </span>
                <ChevronRight className="shrink-0" />
              </Link>
            </li>
          ))}
        </ul>
      </section>
    ),
  ];
  return (
    <div className="flex flex-col gap-8">{favoritesFirst ? sections.toReversed() : sections}</div>
  );
}

function NothingKept(): ReactNode {
  return (
    <EmptyState
      icon={CloudDownload}
      title="Nothing is kept on this device."
      text={
        whyOfflineIsUnavailable() ??
        'While you have a connection, sign in and press Keep offline on a plan or on your favorites.'
      }
    >
      {!isOffline() && (
        <>
          <ButtonLink to="/plans">My plans</ButtonLink>
          <ButtonLink to="/saved" variant="outline">
            Favorites
          </ButtonLink>
        </>
      )}
    </EmptyState>
  );
}

function describeDate({ date, time }: KeptPlan): string | null {
  if (!date) return null;
  return new Date(`${date}T${time ?? '00:00'}`).toLocaleString('en-US', {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    ...(time && { hour: 'numeric', minute: '2-digit' }),
  });
}

interface PlanCardProps {
  plan: KeptPlan;
  isKept: boolean;
  isUnderWay: boolean;
}

function PlanCard({ plan, isKept, isUnderWay }: PlanCardProps): ReactNode {
  const minutes = plan.blocks.reduce((sum, block) => sum + block.minutes, 0);
  const facts = [
    plan.team?.name,
    describeDate(plan),
    `Age\u00a0${plan.age}`,
    `${plan.players}\u00a0players`,
    `${minutes}\u00a0min`,
  ];
  return (
    <li className="flex flex-col rounded-2xl border bg-card p-4 shadow-card">
      <h3 className="text-xl">{plan.title}</h3>
      <p className="text-lg">{facts.filter(Boolean).join(' · ')}</p>
      <p className="mb-3 text-sm text-muted-foreground">
        Copied {formatAge(new Date(plan.keptAt).toISOString())}
      </p>
      {isKept && <KeptVideos plan={plan} className="mb-3" />}
      <div className="mt-auto flex items-center gap-2">
        <ButtonLink
          to={`/field/${plan.id}`}
          state={isUnderWay ? RESUME_RUN : undefined}
          size="lg"
          className="flex-1"
        >
          <Play /> {isUnderWay ? 'Back to the practice' : 'Run practice'}
        </ButtonLink>
        {isKept && <RemoveButton kept={plan} name={plan.title} />}
      </div>
    </li>
  );
}

function RemoveButton({ kept, name }: { kept: Kept; name: string }): ReactNode {
  // Offline, a copy removed by mistake could not be downloaded again.
  if (isOffline() || isAutomatic(kept)) return null;
  const report = (failure: string) => (error: unknown) =>
    toast.error(failure, { description: explainFailure(error) });
  const undo = {
    label: 'Undo',
    onClick: () => void restoreCopy(kept).catch(report('Could not put it back')),
  };
  const onClick = singleTap(
    () =>
      void removeCopy(keyOf(kept)).then(
        () => toast.success('Removed from this device', { action: undo, duration: 10_000 }),
        report('Could not remove it'),
      ),
  );
  return (
    <Button
      variant="ghost"
      size="icon"
      aria-label={`Remove ${name} from this device`}
      onClick={onClick}
    >
      <Trash2 />
    </Button>
  );
}
