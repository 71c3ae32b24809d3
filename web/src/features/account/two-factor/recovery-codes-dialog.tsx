import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, errorMessage, unwrap } from '@/api/client';
import { useUser } from '@/api/session';
import { useSite } from '@/api/site';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { announceDownloadFailure, saveFile } from '@/lib/download-file';
import { CopyButton } from './copy-button';

interface RecoveryCodesDialogProps {
  codes: string[];
  onClose: () => void;
}

export function RecoveryCodesDialog({ codes, onClose }: RecoveryCodesDialogProps): ReactNode {
  const { name: siteName } = useSite();
  const email = useUser()?.email ?? '';
  const text = `${siteName} recovery codes for ${email}\nEach works once.\n\n${codes.join('\n')}\n`;
  const [isTicked, setTicked] = useState(false);
  const saved = useMutation({
    mutationFn: () => unwrap(api.POST('/api/account/two-factor/recovery-codes/saved')),
    onSuccess: () => onClose(),
  });

  function download(): void {
    const file = new File([text], 'recovery-codes.txt', { type: 'text/plain' });
    saveFile(file).catch(announceDownloadFailure);
  }

  return (
    <FormDialog
      title="Save Your Recovery Codes"
      description="Two-step sign-in is on. If you lose your phone, each of these lets you in once. Keep them somewhere else: they are not shown again."
      onClose={onClose}
    >
      <ul
        aria-label="Recovery codes"
        className="grid grid-cols-2 gap-x-3 gap-y-2 rounded-xl bg-muted px-2 py-4 text-center font-mono text-sm select-all sm:text-base"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex gap-2 *:flex-1">
        <CopyButton text={text} label="Copy" />
        <Button variant="outline" onClick={download}>
          <Download /> Download
        </Button>
      </div>
      {/* Without it, a double tap on the button that opened this could close it for good. */}
      <label className="flex min-h-11 cursor-pointer items-center gap-3 text-[0.9375rem]">
        <input
          type="checkbox"
          className="size-5 shrink-0 cursor-pointer accent-primary"
          checked={isTicked}
          onChange={({ target }) => setTicked(target.checked)}
        />
        I have saved them
      </label>
      {saved.isError && <Notice tone="error">{errorMessage(saved.error)}</Notice>}
      <Button disabled={!isTicked} busy={saved.isPending} onClick={() => saved.mutate()}>
        Done
      </Button>
    </FormDialog>
  );
}
