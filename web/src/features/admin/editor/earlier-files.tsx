import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UploadKind } from '@shared/input/limits';
import { isUploadKey } from '@shared/media/addresses';
import { Button } from '@/components/ui/button';
import { formatAge } from '@/lib/format';
import type { Drill } from '../admin-api';
import { formerFilesQuery } from '../former-files-api';

interface EarlierFilesProps {
  saved: Drill;
  kind: UploadKind;
  /** What is in the field now. */
  value: string;
  onPick: (key: string) => void;
}

/** Puts the saved upload back in a field, or one that the drill had in the last week. */
export function EarlierFiles({ saved, kind, value, onPick }: EarlierFilesProps): ReactNode {
  const savedKey = saved[kind] ?? '';
  const former = (useQuery(formerFilesQuery).data ?? [])
    .filter((file) => file.drillId === saved.id && file.kind === kind && file.key !== savedKey)
    .map(({ key, fileName, removedAt }) => ({
      key,
      name: fileName,
      age: `removed ${formatAge(removedAt)}`,
    }));
  const current = isUploadKey(savedKey) ? [{ key: savedKey, name: 'the saved file', age: '' }] : [];
  return [...current, ...former]
    .filter(({ key }) => key !== value)
    .map(({ key, name, age }) => (
      <Button
        key={key}
        variant="ghost"
        size="sm"
        className="flex max-w-full justify-start px-2 text-left font-medium"
        onClick={() => onPick(key)}
      >
        <Undo2 className="text-primary" />
        <span className="min-w-0 wrap-anywhere">
          Bring back {name}
          {age && <span className="font-normal text-muted-foreground">, {age}</span>}
        </span>
      </Button>
    ));
}
