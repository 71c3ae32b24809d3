import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { drillQueries, type Drill } from '@/api/drills';
import { LoadError } from '@/components/load-error';
import { readAdapted, withoutAdapted } from '../timeline/adapt';

/** Hands over, once, the copy that the coach comes back with. It shows only a failure to load it. */
export function AdaptedDrill({
  onCopy,
}: {
  onCopy: (key: string, copy: Drill) => void;
}): ReactNode {
  const [params, setParams] = useSearchParams();
  const { key, drillId = '' } = readAdapted(params) ?? {};
  const query = useQuery({ ...drillQueries.one(drillId), enabled: drillId !== '' });
  const copy = query.data;
  const handed = useRef<string | null>(null);

  useEffect(() => {
    if (!key || !copy || handed.current === copy.id) return;
    handed.current = copy.id;
    if (copy.own) onCopy(key, copy);
    setParams(withoutAdapted, { replace: true, preventScrollReset: true });
  }, [key, copy, onCopy, setParams]);

  return query.isError && <LoadError what="your copy of the drill" query={query} />;
}
