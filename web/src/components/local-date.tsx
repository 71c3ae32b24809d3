import type { ReactNode } from 'react';
import { useBrowserValue } from '@/lib/browser-value';
import { formatDate } from '@/lib/format';

/** A date on a page that the server renders, which doesn't know the reader's time zone. */
export function LocalDate({ iso }: { iso: string }): ReactNode {
  return useBrowserValue(() => formatDate(iso), formatDate(iso, 'UTC'));
}
