import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { setUser } from '@/api/session';
import { FileButton } from '@/components/file-button';
import { Button } from '@/components/ui/button';
import { Card, CardTitle } from '@/components/ui/card';
import { DeleteDialog } from './delete-dialog';
import { SettingRow } from './setting-row';

export function DataCard({ onDeleted }: { onDeleted: () => void }): ReactNode {
  const [deleting, setDeleting] = useState(false);
  const navigate = useNavigate();

  // Forget the user only after this page has unmounted. Otherwise it would redirect the new guest
  // to the sign-in form.
  const deleted = useRef(false);
  useEffect(
    () => () => {
      if (deleted.current) setUser(null);
    },
    [],
  );

  async function leave(): Promise<void> {
    deleted.current = true;
    onDeleted();
    toast.success('Your account was deleted');
    await navigate('/', { replace: true });
  }

  return (
    <Card>
      <CardTitle>Your Data</CardTitle>
      <SettingRow title="Export" text="Everything we hold about you, as a JSON file.">
        <FileButton path="/api/account/export">Download My Data</FileButton>
      </SettingRow>
      <SettingRow title="Leave" text="Remove your account for good.">
        <Button variant="outline" className="text-destructive" onClick={() => setDeleting(true)}>
          Delete My Account
        </Button>
      </SettingRow>
      {deleting && <DeleteDialog onDeleted={leave} onClose={() => setDeleting(false)} />}
    </Card>
  );
}
