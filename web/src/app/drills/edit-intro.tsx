import { Pencil } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { type Topic, topicId } from '@shared/site/topics';
import { useUser } from '@/api/session';
import { Button } from '@/components/ui/button';

const IntroDialog = lazy(() => import('@/features/admin/topics/intro-dialog'));

/** Lets an admin rewrite a topic's introduction on its own page. */
export function EditIntro({ topic }: { topic: Topic }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (useUser()?.role !== 'admin') return null;
  return (
    <>
      <Button variant="outline" size="sm" className="w-fit" onClick={() => setOpen(true)}>
        <Pencil /> Edit introduction
      </Button>
      {isOpen && (
        <Suspense>
          <IntroDialog id={topicId(topic)} onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </>
  );
}
