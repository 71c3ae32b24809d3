import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from '@/components/ui/button';

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const copy = useMutation({
    mutationFn: () => navigator.clipboard.writeText(text),
    onError: () => toast.error('Your browser would not copy it. Select the text and copy that.'),
  });
  return (
    <Button variant="outline" aria-live="polite" onClick={() => copy.mutate()}>
      {copy.isSuccess ? <Check /> : <Copy />} {copy.isSuccess ? 'Copied' : label}
    </Button>
  );
}
