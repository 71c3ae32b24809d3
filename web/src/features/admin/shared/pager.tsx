import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { formatNumber } from './format';

interface PagerProps {
  label?: string;
  offset: number;
  limit: number;
  /** How many rows this page shows. */
  count: number;
  /** Give `total`, or `hasMore` for a list that is not counted. */
  total?: number;
  totalIsCapped?: boolean;
  hasMore?: boolean;
  onChange: (offset: number) => void;
}

/** Goes right under its table, inside the same parent, which it scrolls back to the top of. */
export function Pager({
  label = 'Pages',
  offset,
  limit,
  count,
  total,
  totalIsCapped,
  hasMore = totalIsCapped ? count === limit : offset + count < (total ?? 0),
  onChange,
}: PagerProps): ReactNode {
  const nav = useRef<HTMLElement>(null);
  if (count === 0 && offset === 0) return null;

  function turnTo(next: number): void {
    onChange(Math.max(0, next));
    const list = nav.current?.parentElement;
    if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }

  const outOf = total === undefined ? '' : ` of ${formatNumber(total)}${totalIsCapped ? '+' : ''}`;
  return (
    <nav ref={nav} aria-label={label} className="flex items-center gap-2 border-t pt-4">
      <p aria-live="polite" className="mr-auto text-sm text-muted-foreground tabular-nums">
        {count === 0
          ? 'Past the last page'
          : `${formatNumber(offset + 1)}–${formatNumber(offset + count)}${outOf}`}
      </p>
      {(offset > 0 || hasMore) && (
        <>
          <Button
            variant="outline"
            size="icon"
            aria-label="Previous page"
            busy={offset === 0}
            className="aria-disabled:opacity-40"
            onClick={() => turnTo(count === 0 ? 0 : offset - limit)}
          >
            <ChevronLeft />
          </Button>
          <Button
            variant="outline"
            size="icon"
            aria-label="Next page"
            busy={!hasMore}
            className="aria-disabled:opacity-40"
            onClick={() => turnTo(offset + limit)}
          >
            <ChevronRight />
          </Button>
        </>
      )}
    </nav>
  );
}
