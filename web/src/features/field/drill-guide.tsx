import { LockKeyhole } from 'lucide-react';
import { useMemo, type ReactNode, type Ref } from 'react';
import { readDiagram } from '@shared/diagram/validate';
import type { KeptDrill } from '@shared/field/kept';
import { drillInUnits } from '@shared/format/drill-in-units';
import { describeArea } from '@shared/format/units';
import { DiagramPlayer } from '@/features/diagram/diagram-player';
import { useUnits } from '@/features/units/use-units';
import { cn } from '@/lib/cn';
import { FieldVideo } from './field-video';
import { Fold } from './fold';

// The picture leaves room for its buttons between the timer and the controls. On a short screen the
// caption gives way to the buttons too, or the picture would be too small to read.
const fittedClasses =
  'portrait:[&_[role=img]]:max-h-[clamp(8rem,100svh-24rem,44svh)]! [@media(max-height:45rem)]:[&_[aria-live]]:order-last';

interface DrillGuideProps {
  drill: KeptDrill;
  kit: string;
  /** Receives the part with the diagram and the setup. */
  setupRef?: Ref<HTMLDivElement>;
  /** Shown after the setup's text. */
  setupExtra?: ReactNode;
  /** Shown after the coaching points. */
  children?: ReactNode;
}

/** A drill as a coach needs it at the field: what to say, how to set it up, and then the rest. */
export function DrillGuide(props: DrillGuideProps): ReactNode {
  const { kit, setupRef, setupExtra, children } = props;
  const { units } = useUnits();
  const drill = useMemo(() => drillInUnits(props.drill, units), [props.drill, units]);
  const diagram = useMemo(() => readDiagram(drill.diagram), [drill.diagram]);
  const { area, setup, steps, coachingPoints, regressions, progressions, objectives } = drill;
  const { keyWords, questions } = drill;
  const needs = [area && describeArea(area, units), kit].filter(Boolean).join(' · ');
  const isBare = steps.length + coachingPoints.length === 0;
  return (
    <div className="@container">
      <div className="grid grid-cols-1 items-start gap-3 text-xl leading-snug @3xl:grid-cols-[3fr_2fr] @3xl:grid-rows-[auto_1fr] @3xl:gap-x-6">
        <div className="flex min-w-0 flex-col gap-3 empty:hidden @3xl:col-start-2">
          {coachingPoints.length > 0 && <Points title="Coaching points" items={coachingPoints} />}
          {keyWords.length > 0 && (
            <ul aria-label="Key words" className="flex flex-wrap gap-1.5 text-lg font-bold">
              {keyWords.map((words, at) => (
                <li key={at} className="min-w-0 rounded-xl border bg-card px-2.5 py-0.5">
                  {words}
                </li>
              ))}
            </ul>
          )}
          {drill.locked && (
            <p className="flex gap-3 rounded-2xl bg-warning-soft p-3 font-medium text-warning">
              <LockKeyhole className="mt-0.5 size-6 shrink-0" />
              This is a Pro drill. Its animation and coaching points need Pro.
            </p>
          )}
          {isBare && drill.description && (
            <p className="whitespace-pre-line">{drill.description}</p>
          )}
          {isBare && objectives.length > 0 && <Points title="Objectives" items={objectives} />}
          {children}
        </div>
        <div
          ref={setupRef}
          tabIndex={-1}
          className="flex min-w-0 scroll-mt-2 flex-col gap-3 outline-none @3xl:col-start-1 @3xl:row-span-2 @3xl:row-start-1"
        >
          {diagram && (
            // With the timer beside it, there is no room for the player's controls there too.
            <div
              className={cn(
                'min-w-0 [&_[role=group]]:flex-col! [&_[role=group]>*]:w-auto!',
                fittedClasses,
              )}
            >
              <DiagramPlayer
                diagram={diagram}
                title={drill.title}
                area={area}
                autoPlay
                loop
                compact
              />
            </div>
          )}
          {drill.playback && <FieldVideo key={drill.id} drill={drill} playback={drill.playback} />}
          {(needs || setup) && (
            <section className="flex flex-col gap-2 rounded-2xl border bg-card px-4 py-3 text-lg">
              <h2 className="text-xl">Setup</h2>
              {needs && <p className="font-semibold">{needs}</p>}
              {setup && <p className="whitespace-pre-line">{setup}</p>}
              {setupExtra}
            </section>
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-3 @3xl:col-start-2">
          {steps.length > 0 && (
            <Fold title="Steps">
              <ol className="flex list-decimal flex-col gap-2.5 pl-7 marker:font-bold">
                {steps.map((step, at) => (
                  <li key={at}>{step}</li>
                ))}
              </ol>
            </Fold>
          )}
          {questions.length > 0 && (
            <Fold title="Ask the players">
              <ul className="flex flex-col gap-2.5">
                {questions.map(({ question, answer }, at) => (
                  <li key={at}>
                    <strong className="block">{question}</strong> {answer}
                  </li>
                ))}
              </ul>
            </Fold>
          )}
          {regressions.length > 0 && (
            <Fold title="Make it easier">
              <Bullets items={regressions} />
            </Fold>
          )}
          {progressions.length > 0 && (
            <Fold title="Make it harder">
              <Bullets items={progressions} />
            </Fold>
          )}
        </div>
      </div>
    </div>
  );
}

function Bullets({ items }: { items: string[] }): ReactNode {
  return (
    <ul className="flex list-disc flex-col gap-1.5 pl-5 marker:text-primary">
      {items.map((item, at) => (
        <li key={at}>{item}</li>
      ))}
    </ul>
  );
}

function Points({ title, items }: { title: string; items: string[] }): ReactNode {
  return (
    <section
      aria-label={title}
      className="rounded-2xl bg-accent p-3 font-medium max-sm:text-lg max-sm:leading-6"
    >
      <h2 className="mb-1 text-lg sm:text-xl">{title}</h2>
      <Bullets items={items} />
    </section>
  );
}
