import { ChevronRight } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';

/** A line of the home page's lists. */
export interface AgendaEntry {
  id: string;
  /** In milliseconds since 1970. */
  startsAt: number;
  when: string;
  detail: string;
  /** Null if there is nothing to open. */
  to: string | null;
}

const rowClasses = 'flex min-h-16 items-center gap-3 px-4 py-2';

export function AgendaList({
  title,
  entries,
}: {
  title: string;
  entries: AgendaEntry[];
}): ReactNode {
  const headingId = useId();
  if (entries.length === 0) return null;
  return (
    <section aria-labelledby={headingId} className="min-w-0 flex-1">
      <h2 id={headingId} className="mb-3 text-2xl">
        {title}
      </h2>
      <ul className="divide-y overflow-hidden rounded-2xl border bg-card shadow-card">
        {entries.map(({ id, when, detail, to }) => {
          const words = (
            <span className="min-w-0 flex-1">
              <strong className="block font-heading text-lg">{when}</strong>{' '}
              <span className="text-muted-foreground">{detail}</span>
            </span>
          );
          return (
            <li key={id}>
              {to ? (
                <Link to={to} className={`${rowClasses} -outline-offset-2 hover:bg-muted`}>
                  {words} <ChevronRight className="shrink-0" />
                </Link>
              ) : (
                <p className={rowClasses}>{words}</p>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
