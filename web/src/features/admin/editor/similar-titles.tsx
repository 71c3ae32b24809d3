import { LIMITS } from '@shared/input/limits';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '@/api/client';
import { Note } from '@/features/drill-form/note';
import { useDebounced } from '@/lib/use-debounced';
import { checkTitle } from '../admin-api';

const DEBOUNCE_MS = 500;

interface SimilarTitlesProps {
  title: string;
  /** The drill being edited, which is no duplicate of itself. */
  excludeId: string | undefined;
}

export function SimilarTitles({ title, excludeId }: SimilarTitlesProps): ReactNode {
  const settled = useDebounced(title.trim(), DEBOUNCE_MS);
  const checkable = settled !== '' && settled.length <= LIMITS.title;
  const { data } = useQuery({
    queryKey: ['admin', 'similar-titles', settled, excludeId],
    queryFn: () => checkTitle(settled, excludeId),
    enabled: checkable,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return (
    <div role="status" className="not-empty:mt-2">
      {checkable && data && data.level !== 'none' && (
        <Note tone={data.level}>
          <p className="font-semibold">{verdict(data)}</p>
          <ul aria-label="Similar drills">
            {data.similar.map((drill) => (
              <li key={drill.id}>
                {drill.title} ({Math.floor(drill.similarity)}% match)
              </li>
            ))}
          </ul>
        </Note>
      )}
    </div>
  );
}

function verdict({ isDuplicate, similar }: Schemas['DuplicateCheck']): string {
  if (similar.some(({ similarity }) => similarity === 100))
    return 'A drill with this title already exists.';
  return `A drill with a ${isDuplicate ? 'very ' : ''}similar title already exists.`;
}
