import { LIMITS } from '@shared/input/limits';
import type { ReactNode } from 'react';
import { ListField, LongTextField } from './fields';
import { RowList } from './row-list';
import { all, atMost, lines, type Rule } from './rules';

export function DescriptionField(): ReactNode {
  return <LongTextField name="description" label="Description" rule={atMost(LIMITS.text)} />;
}

export function ObjectivesField(): ReactNode {
  return <ListField name="objectives" label="Objectives" />;
}

/** The setup, steps and coaching points. */
export function InstructionFields(): ReactNode {
  return (
    <>
      <LongTextField
        name="setup"
        label="Setup"
        hint="Where the cones, balls and players start. Write distances as “5 m” or “5 yd”: each coach sees them in yards or metres."
        rule={atMost(LIMITS.text)}
      />
      <ListField name="steps" label="Steps" hint="One per line. They are numbered for you." />
      <ListField name="coachingPoints" label="Coaching points" />
    </>
  );
}

/** Key words, questions, and ways to make it easier and harder. */
export function TeachingFields(): ReactNode {
  return (
    <>
      <ListField
        name="keyWords"
        label="Key words"
        hint="Short calls, such as “Head up”. One per line."
        rule={lines(LIMITS.keyWords, LIMITS.tag)}
      />
      <RowList
        name="questions"
        legend="Questions"
        hint="What to ask the players, and the answer to listen for."
        noun="question"
        blank={{ question: '', answer: '' }}
        most={LIMITS.questions}
      >
        {(row) => <QuestionRow row={row} />}
      </RowList>
      <div className="grid gap-x-4 gap-y-5 sm:grid-cols-2">
        <ListField name="regressions" label="Easier (regressions)" />
        <ListField name="progressions" label="Harder (progressions)" />
      </div>
    </>
  );
}

function QuestionRow({ row }: { row: number }): ReactNode {
  const at = `questions.${row}` as const;
  const short = atMost(LIMITS.listItem);
  const needed: Rule = (text, { questions }) =>
    !text.trim() && questions[row]?.answer.trim() ? 'Enter the question.' : undefined;
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <LongTextField
        name={`${at}.question`}
        label="Ask"
        rule={all(needed, short)}
        className="min-h-11"
      />
      <LongTextField
        name={`${at}.answer`}
        label="Listen for"
        rule={short}
        affects={`${at}.question`}
        className="min-h-11"
      />
    </div>
  );
}
