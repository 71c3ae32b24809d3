import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api, unwrap } from '@/api/client';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import { at } from './letter-api';
import { forgetDraft } from './use-draft';

export function DeleteButton({ id }: { id: string }): ReactNode {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  async function remove(): Promise<void> {
    await unwrap(api.DELETE('/api/admin/letters/{id}', at(id)));
    forgetDraft(id);
    await navigate('/admin/letters', { replace: true });
  }
  return (
    <>
      <Button variant="outline" onClick={() => setAsking(true)}>
        Delete Draft
      </Button>
      {isAsking && (
        <ConfirmDialog
          destructive
          title="Delete this draft?"
          description="Its text can’t be brought back."
          confirmLabel="Delete"
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
