import type { ReactNode } from 'react';
import { TrendingDown, TrendingUp, type LucideIcon } from 'lucide-react';
import { PAID_PART_CLASS } from '@shared/site/pages';
import type { Drill } from '@/api/drills';
import { CheckList } from '@/components/check-list';
import { Card } from '@/components/ui/card';
import { cn } from '@/lib/cn';

const bulletClasses = 'flex list-disc flex-col gap-2 pl-5 marker:text-primary';

/** The parts that a locked drill lacks are simply absent. */
export function DrillInstructions({ drill }: { drill: Drill }): ReactNode {
  const {
    objectives,
    setup,
    steps = [],
    coachingPoints = [],
    keyWords = [],
    questions = [],
    regressions = [],
    progressions = [],
  } = drill;
  return (
    <>
      {objectives.length > 0 && (
        <Part title="Objectives">
          <CheckList items={objectives} />
        </Part>
      )}
      <div className={cn('contents', drill.isPro && PAID_PART_CLASS)}>
        {setup && (
          <Part title="Setup">
            <p className="whitespace-pre-line">{setup}</p>
          </Part>
        )}
        {steps.length > 0 && (
          <Part title="Steps">
            <Steps steps={steps} />
          </Part>
        )}
        {coachingPoints.length > 0 && (
          <div className="rounded-2xl bg-accent p-5 sm:p-6">
            <Part title="Coaching points">
              <Bullets items={coachingPoints} />
            </Part>
          </div>
        )}
        {keyWords.length > 0 && (
          <Part title="Key words">
            <ul className="flex flex-wrap gap-2">
              {keyWords.map((words, index) => (
                <li
                  key={index}
                  className="min-w-0 rounded-xl bg-accent px-3.5 py-1.5 font-semibold text-accent-foreground"
                >
                  {words}
                </li>
              ))}
            </ul>
          </Part>
        )}
        {questions.length > 0 && (
          <Part title="Ask the players">
            <ul className="flex flex-col gap-3">
              {questions.map(({ question, answer }, index) => (
                <li key={index}>
                  <p className="font-semibold">{question}</p>
                  {answer && <p className="text-muted-foreground">{answer}</p>}
                </li>
              ))}
            </ul>
          </Part>
        )}
        {regressions.length + progressions.length > 0 && (
          <div className="grid grid-cols-1 gap-4 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
            <Variation icon={TrendingDown} title="Make it easier" items={regressions} />
            <Variation icon={TrendingUp} title="Make it harder" items={progressions} />
          </div>
        )}
      </div>
    </>
  );
}

export function Steps({ steps }: { steps: string[] }): ReactNode {
  return (
    <ol className="flex flex-col gap-3.5">
      {steps.map((step, index) => (
        <li key={index} className="flex gap-3">
          <span className="grid size-7 shrink-0 place-items-center rounded-full bg-primary text-sm font-bold text-primary-foreground">
            {index + 1}
          </span>
          <span className="min-w-0">{step}</span>
        </li>
      ))}
    </ol>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="text-[1.0625rem] leading-relaxed">
      <h2 className="mb-3 text-2xl">{title}</h2>
      {children}
    </section>
  );
}

function Bullets({ items }: { items: string[] }): ReactNode {
  return (
    <ul className={bulletClasses}>
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}

function Variation({
  icon: Icon,
  title,
  items,
}: {
  icon: LucideIcon;
  title: string;
  items: string[];
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <Card className="min-w-0">
      <h2 className="mb-3 flex items-center gap-2 text-xl">
        <Icon className="size-5 text-primary" /> {title}
      </h2>
      <Bullets items={items} />
    </Card>
  );
}
