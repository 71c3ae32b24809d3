import type { ReactNode } from 'react';
import { formatNumber } from '../shared/format';
import { useSiteTime } from '../shared/use-site-time';
import { Finding, Findings } from './findings';
import type { Report } from './use-sheet-import';
import { WaitingLists } from './waiting-lists';

function Counts({ dryRun, created, updated, unchanged, skipped }: Report): ReactNode {
  const counts = [
    [dryRun ? 'To create' : 'Created', created],
    [dryRun ? 'To update' : 'Updated', updated],
    ['Unchanged', unchanged],
    [dryRun ? 'To skip' : 'Skipped', skipped],
  ] as const;
  return (
    <dl className="grid grid-cols-2 gap-3 @lg:grid-cols-4">
      {counts.map(([label, count]) => (
        <div key={label} className="rounded-xl bg-muted px-4 py-3">
          <dt className="text-sm font-semibold text-muted-foreground">{label}</dt>
          <dd className="font-heading text-2xl font-bold">{formatNumber(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Problems({ problems, problemCount, dryRun }: Report): ReactNode {
  return (
    <Findings
      open
      title="Problems"
      advice={
        problems.some(({ severity }) => severity === 'error')
          ? 'Mend the skipped rows in your file and import it again. Nothing is added twice.'
          : undefined
      }
      items={problems}
      total={problemCount}
    >
      {({ row, column, message, severity }) => (
        <>
          <p className="font-semibold">
            {[row !== null && `Row ${row}`, column].filter(Boolean).join(', ') || 'The file'}
            {severity === 'error' && row !== null && (
              <span className="text-destructive"> · {dryRun ? 'Will be skipped' : 'Skipped'}</span>
            )}
          </p>
          {message}
        </>
      )}
    </Findings>
  );
}

function Drills({ report }: { report: Report }): ReactNode {
  if (!report.drills) return null;
  const { rows, nearDuplicates, missingFiles, oldHost } = report.drills;
  const label = (field: string): string =>
    report.fields.find(({ name }) => name === field)?.label ?? field;
  const outcomes = [
    ['create', 'New drills', report.created],
    ['update', 'Changed drills', report.updated],
    ['unchanged', 'Left alone', report.unchanged],
  ] as const;
  return (
    <>
      <Findings
        open
        title="Similar titles"
        advice="These are imported all the same. Check that they are different drills."
        items={nearDuplicates}
      >
        {({ row, title, similarTo, similarity }) => (
          <Finding name={title}>
            (row {row}) is {similarity}% like “{similarTo.title}”
          </Finding>
        )}
      </Findings>
      {outcomes.map(([outcome, title, total]) => (
        <Findings
          key={outcome}
          title={title}
          total={total}
          items={rows.filter((row) => row.outcome === outcome)}
        >
          {({ row, title: name, changedFields }) => (
            <Finding name={name}>
              (row {row}) {outcome === 'update' && changedFields.map(label).join(', ')}
            </Finding>
          )}
        </Findings>
      ))}
      {/* Once imported, these are listed with the files, where they can be mended. */}
      {report.dryRun && <WaitingLists missing={missingFiles} oldHost={oldHost} />}
    </>
  );
}

function Members({ report: { members, dryRun } }: { report: Report }): ReactNode {
  const time = useSiteTime();
  if (!members) return null;
  return (
    <>
      <Findings
        open
        title={dryRun ? 'Would lose Pro' : 'Lost Pro'}
        advice="The file calls them subscribed, but nothing that they have paid for is still running here."
        items={members.losesPro}
      >
        {({ email }) => <Finding name={email} />}
      </Findings>
      <Findings open title="Not linked to Stripe" items={members.notLinked}>
        {({ email, reason }) => <Finding name={email}>{reason}</Finding>}
      </Findings>
      <Findings title={dryRun ? 'Would gain Pro' : 'Gained Pro'} items={members.gainsPro}>
        {({ email, until }) => (
          <Finding name={email}>{until && `until ${time.date(until)}`}</Finding>
        )}
      </Findings>
    </>
  );
}

export function ReportView({ report }: { report: Report }): ReactNode {
  return (
    <>
      <Counts {...report} />
      <Problems {...report} />
      <Drills report={report} />
      <Members report={report} />
    </>
  );
}
