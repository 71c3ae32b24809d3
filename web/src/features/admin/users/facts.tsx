import type { ReactNode } from 'react';

/** Facts without a value are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="mb-4 divide-y text-sm">
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <div key={name} className="flex min-h-11 items-center justify-between gap-4 py-1.5">
              <dt className="shrink-0 text-muted-foreground">{name}</dt>
              <dd className="text-right font-medium wrap-anywhere">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
