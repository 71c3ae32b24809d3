import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Diagram } from '@shared/diagram/document';
import { readDiagram } from '@shared/diagram/validate';
import { drillQueries, type Drill } from '@/api/drills';

export interface Sample {
  /** Undefined until it has loaded, and in an empty library. */
  drill: Drill | undefined;
  /** Null unless the drill has one that this viewer may see. */
  diagram: Diagram | null;
  isLoading: boolean;
  failed: UseQueryResult | undefined;
}

/** The real drill that the server has chosen for the home page. */
export function useSample(): Sample {
  const library = useQuery(drillQueries.library);
  const id = library.data?.sampleId;
  const one = useQuery({ ...drillQueries.one(id ?? ''), enabled: !!id });
  const drill = one.data;
  const diagram = useMemo(() => readDiagram(drill?.diagram), [drill?.diagram]);
  return {
    drill,
    diagram,
    isLoading: library.isPending || (!!id && one.isPending),
    failed: [library, one].find((query) => query.isError && !query.data),
  };
}
