import { useAppFiles } from '@/features/offline/use-app-files';
import { useUpcoming } from './upcoming';

/** Keeps the coming practices on the device, whichever page the coach has open. */
export default function TeamUpkeep(): null {
  const { data } = useUpcoming();
  useAppFiles(data?.teams.some(({ practices }) => practices.length > 0) ?? false);
  return null;
}
