import { useMutation } from '@tanstack/react-query';
import {
  CalendarClock,
  ChevronDown,
  Crown,
  Eraser,
  Eye,
  EyeOff,
  LockOpen,
  Tag,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import { Fragment, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import type { Drill } from '../admin-api';
import { reportFailure } from '../report-failure';
import { changeDrills, type BulkAction, type BulkChange } from './bulk-change';
import {
  AddTagDialog,
  DeleteDialog,
  PublishDialog,
  RemoveTagDialog,
  ScheduleDialog,
  type BulkDialogProps,
} from './bulk-dialogs';
import { Checkbox } from './checkbox';
import { useWithFailedVideo } from './failed-videos';

interface Choice {
  action: BulkAction;
  label: string;
  icon: LucideIcon;
  /** Without one, the action happens at once. */
  Dialog?: ComponentType<BulkDialogProps>;
}

const GROUPS: Choice[][] = [
  [
    { action: 'publish', label: 'Publish', icon: Eye },
    { action: 'unpublish', label: 'Unpublish', icon: EyeOff },
    { action: 'schedule', label: 'Schedule…', icon: CalendarClock, Dialog: ScheduleDialog },
  ],
  [
    { action: 'make-pro', label: 'Make Pro', icon: Crown },
    { action: 'make-free', label: 'Make free', icon: LockOpen },
  ],
  [
    { action: 'add-tag', label: 'Add tag…', icon: Tag, Dialog: AddTagDialog },
    { action: 'remove-tag', label: 'Remove tag…', icon: Eraser, Dialog: RemoveTagDialog },
  ],
  [{ action: 'delete', label: 'Delete…', icon: Trash2, Dialog: DeleteDialog }],
];

interface BulkBarProps {
  selected: Drill[];
  allSelected: boolean;
  onSelectAll: (selected: boolean) => void;
}

/** The selection outlives an action, so that several can be applied to the same drills. */
export function BulkBar({ selected, allSelected, onSelectAll }: BulkBarProps): ReactNode {
  const [asking, setAsking] = useState<{
    Dialog: ComponentType<BulkDialogProps>;
    drills: Drill[];
  } | null>(null);
  const apply = (drills: Drill[], change: BulkChange): Promise<void> =>
    changeDrills(
      drills.map(({ id }) => id),
      change,
    );
  const atOnce = useMutation({
    mutationFn: (action: BulkAction) => apply(selected, { action }),
    onError: (error) => reportFailure('Failed to change the drills', error),
  });
  const picked = useRef<Choice['Dialog']>(undefined);
  const failed = useWithFailedVideo(selected.filter(({ published }) => !published));
  const hasTags = selected.some(({ tags }) => tags.length > 0);

  return (
    <div className="sticky top-0 z-10 -mx-4 flex items-center border-y bg-card px-4 py-2 sm:-mx-6 sm:px-6">
      <Checkbox
        label="Select all on this page"
        checked={allSelected || (selected.length > 0 && 'some')}
        onChange={onSelectAll}
      />
      <p aria-live="polite" className="mr-auto text-sm font-semibold">
        {selected.length > 0 ? (
          `${selected.length} selected`
        ) : (
          <span className="font-normal text-muted-foreground">Select drills</span>
        )}
      </p>
      <DropdownMenu modal={false}>
        <DropdownMenuTrigger asChild disabled={selected.length === 0}>
          <Button size="sm" variant={selected.length > 0 ? 'default' : 'outline'}>
            {atOnce.isPending ? 'Working...' : 'Bulk actions'} <ChevronDown />
          </Button>
        </DropdownMenuTrigger>
        <DropdownMenuContent
          align="end"
          className="max-h-(--radix-dropdown-menu-content-available-height) overflow-y-auto"
          // A dialog opens once the menu has handed the focus back, so that it can return it there too.
          onCloseAutoFocus={() => {
            if (picked.current) setAsking({ Dialog: picked.current, drills: selected });
            picked.current = undefined;
          }}
        >
          {GROUPS.map((choices, index) => (
            <Fragment key={index}>
              {index > 0 && <DropdownMenuSeparator />}
              {choices.map(({ action, label, icon: Icon, Dialog }) => (
                <DropdownMenuItem
                  key={action}
                  disabled={atOnce.isPending || (action === 'remove-tag' && !hasTags)}
                  className={action === 'delete' ? 'text-destructive' : undefined}
                  onSelect={() => {
                    if (Dialog) picked.current = Dialog;
                    else if (action === 'publish' && failed.length > 0)
                      picked.current = PublishDialog;
                    else atOnce.mutate(action);
                  }}
                >
                  <Icon /> {label}
                </DropdownMenuItem>
              ))}
            </Fragment>
          ))}
        </DropdownMenuContent>
      </DropdownMenu>
      {asking && (
        <asking.Dialog
          drills={asking.drills}
          apply={(change) => apply(asking.drills, change).then(() => setAsking(null))}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
