import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';

// Some browsers drop a table's semantics when its display changes, so each part states its role.

interface TableProps extends ComponentProps<'table'> {
  label: string;
  /**
   * Where there is little room, each row becomes a block whose cells show their `label`. Turn it
   * off for a table of a few short columns.
   */
  stack?: boolean;
}

export function Table({ label, stack = true, className, ...props }: TableProps): ReactNode {
  return (
    // The classes below answer to this container, and never apply without it.
    <div className={cn('w-full', stack && '@container/table')}>
      <table
        role="table"
        aria-label={label}
        className={cn('w-full text-left text-sm @max-2xl/table:block', className)}
        {...props}
      />
    </div>
  );
}

/** Takes the `TableHead` cells. A stacked table hides them, so keep controls out of it. */
export function TableHeader({ className, children, ...props }: ComponentProps<'thead'>): ReactNode {
  return (
    <thead role="rowgroup" className={cn('@max-2xl/table:sr-only', className)} {...props}>
      <tr role="row" className="border-b">
        {children}
      </tr>
    </thead>
  );
}

export function TableBody({ className, ...props }: ComponentProps<'tbody'>): ReactNode {
  return (
    <tbody role="rowgroup" className={cn('divide-y @max-2xl/table:block', className)} {...props} />
  );
}

export function TableRow({ className, ...props }: ComponentProps<'tr'>): ReactNode {
  return (
    <tr
      role="row"
      className={cn(
        'grid-cols-2 gap-x-4 gap-y-2.5 @max-2xl/table:grid @max-2xl/table:py-4',
        className,
      )}
      {...props}
    />
  );
}

export function TableHead({
  className,
  numeric,
  ...props
}: ComponentProps<'th'> & { numeric?: boolean }): ReactNode {
  return (
    <th
      role="columnheader"
      scope="col"
      className={cn(
        'px-2 py-2.5 align-bottom text-xs font-semibold text-muted-foreground first:pl-0 last:pr-0',
        numeric && 'text-right',
        className,
      )}
      {...props}
    />
  );
}

interface TableCellProps extends ComponentProps<'td'> {
  /** Shown above the value in a stacked row. A cell without one takes the row's whole width. */
  label?: string;
  numeric?: boolean;
}

export function TableCell({
  label,
  numeric,
  className,
  children,
  ...props
}: TableCellProps): ReactNode {
  return (
    <td
      role="cell"
      className={cn(
        'min-w-0 px-2 py-3 first:pl-0 last:pr-0 @max-2xl/table:p-0',
        numeric && 'text-right tabular-nums @max-2xl/table:text-left',
        !label && 'col-span-full',
        className,
      )}
      {...props}
    >
      {label && (
        <span
          aria-hidden
          data-label={label}
          className="mb-0.5 hidden text-xs font-normal text-muted-foreground before:content-[attr(data-label)] @max-2xl/table:block"
        />
      )}
      {children}
    </td>
  );
}
