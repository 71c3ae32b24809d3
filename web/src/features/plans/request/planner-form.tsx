import { ArrowRight, ChevronDown } from 'lucide-react';
import { useState, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import { useNavigate } from 'react-router-dom';
import { describeKit } from '@shared/planning/kit';
import { describeSpace } from '@shared/planning/plan-words';
import { findProblem } from '@shared/planning/problems';
import { Button } from '@/components/ui/button';
import { useUnits } from '@/features/units/use-units';
import { useBrowserValue } from '@/lib/browser-value';
import { AgeChips, AGES } from './age-chips';
import { Chips } from './chips';
import { KitFields, NumberField, TopicField } from './fields';
import { ProblemChoices } from './problem-fields';
import {
  describeOtherAges,
  recallRequest,
  rememberRequest,
  suggestionPath,
  USUAL_REQUEST,
  type PlanRequest,
} from './request';
import { SpaceField } from './space-field';

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);
const PLAYERS = range(4, 24);
const MINUTES = [30, 45, 60, 75, 90];

interface PlannerFormProps {
  /** Without it, the form starts from the last request made on this device. */
  initial?: PlanRequest;
  onSent?: () => void;
}

/** The server can't know this device's last request, so that arrives once the page is hydrated. */
function useRequest(initial?: PlanRequest): [PlanRequest, Dispatch<SetStateAction<PlanRequest>>] {
  const [first] = useState(initial ?? recallRequest);
  const isUsual = JSON.stringify(first) === JSON.stringify(USUAL_REQUEST);
  const isKnown = useBrowserValue(() => true, isUsual || initial !== undefined);
  const [request, setRequest] = useState(first);
  return [isKnown ? request : USUAL_REQUEST, setRequest];
}

export function PlannerForm({ initial, onSent }: PlannerFormProps): ReactNode {
  const navigate = useNavigate();
  const [request, setRequest] = useRequest(initial);
  const { units } = useUnits();
  const { age, players, minutes, category, equipment, space } = request;
  // The problem is kept while another age is tried, and comes back with an age that has it.
  const otherAges = describeOtherAges(request.problem, age);
  const problem = otherAges ? null : request.problem;
  const bind = <Name extends keyof PlanRequest>(
    name: Name,
  ): { value: PlanRequest[Name]; onChange: (value: PlanRequest[Name]) => void } => ({
    value: request[name],
    onChange: (value) => setRequest((last) => ({ ...last, [name]: value })),
  });
  // Values in the closed section still apply, so its summary lists them.
  const folded = [
    !AGES.includes(age) && `Age ${age}`,
    !PLAYERS.includes(players) && `${players} players`,
    !MINUTES.includes(minutes) && `${minutes} minutes`,
    category,
    space && describeSpace(space, units),
    equipment && describeKit(equipment),
  ].filter(Boolean);

  return (
    <form
      aria-label="Plan a practice"
      className="@container"
      onSubmit={(event) => {
        event.preventDefault();
        rememberRequest(request);
        void navigate(suggestionPath({ ...request, problem, seed: 0 }));
        onSent?.();
      }}
    >
      <div className="grid grid-cols-1 gap-x-6 gap-y-3 @4xl:grid-cols-3">
        <AgeChips {...bind('age')} />
        <Chips
          legend="How many players"
          options={PLAYERS}
          className="grid-cols-7"
          {...bind('players')}
        />
        <div className="flex flex-col justify-between gap-4">
          <Chips legend="Minutes" options={MINUTES} className="grid-cols-5" {...bind('minutes')} />
          <Button type="submit" size="lg">
            Plan my practice <ArrowRight />
          </Button>
        </div>
      </div>
      <details className="group mt-1">
        <Summary title="What went wrong in the last game?" chosen={findProblem(problem)?.title} />
        <div className="flex flex-col gap-3 pb-2">
          <ProblemChoices
            age={age}
            value={problem}
            onChange={(id) =>
              setRequest((last) => ({ ...last, problem: id, category: id ? null : last.category }))
            }
          />
          <Button type="submit" variant="secondary" className="@4xl:self-end">
            Plan for this <ArrowRight />
          </Button>
        </div>
      </details>
      <p aria-live="polite" className="text-sm font-medium text-warning">
        {otherAges && `${otherAges} Choose another problem, or plan without one.`}
      </p>
      <details className="group -mb-2">
        <Summary title="Topic, space, kit and other numbers" chosen={folded.join(' · ')} />
        <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 pt-1 pb-2 @4xl:grid-cols-3">
          <div className="flex flex-col gap-4">
            <TopicField
              value={category}
              onChange={(topic) =>
                setRequest((last) => ({ ...last, category: topic, problem: null }))
              }
            />
            <SpaceField {...bind('space')} />
            <div className="grid grid-cols-3 gap-2">
              <NumberField label="Age" of="age" {...bind('age')} />
              <NumberField label="Players" of="players" {...bind('players')} />
              <NumberField label="Length (min)" of="minutes" {...bind('minutes')} />
            </div>
          </div>
          <KitFields {...bind('equipment')} />
          <Button type="submit" variant="secondary" className="self-end">
            Plan with these <ArrowRight />
          </Button>
        </div>
      </details>
    </form>
  );
}

function Summary({ title, chosen }: { title: string; chosen?: string }): ReactNode {
  return (
    <summary className="flex min-h-11 list-none items-center gap-2 rounded-xl py-1 text-sm [&::-webkit-details-marker]:hidden">
      <ChevronDown className="size-4 shrink-0 text-primary group-open:rotate-180" />
      <span className="min-w-0">
        <span className="font-semibold text-primary">{title}</span>{' '}
        {chosen && <span className="text-muted-foreground">· {chosen}</span>}
      </span>
    </summary>
  );
}
