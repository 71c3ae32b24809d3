import { Plus } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';

const DrillDialog = lazy(() => import('./editor/drill-dialog'));

export default function AddDrillButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Plus /> Add Drill
      </Button>
      <Suspense>{open && <DrillDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
