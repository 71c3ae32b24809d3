import { useAppFiles } from '@/features/offline/use-app-files';
import { useNearMatches } from './data/queries';

/** Keeps the near matches on the device, whichever page the coach has open. */
export function MatchUpkeep(): null {
  const { data } = useNearMatches();
  // Also with no match, since one can be made at the field.
  useAppFiles(data !== undefined && data.teams.length > 0);
  return null;
}
