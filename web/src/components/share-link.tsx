import { Check, Copy, Share2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from './ui/button';
import { Field } from './ui/field';
import { Input } from './ui/input';

export function ShareLink({ url, title }: { url: string; title: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      input.current?.select();
      // A site without HTTPS has no other way to the clipboard.
      // oxlint-disable-next-line typescript/no-deprecated
      setCopied(document.execCommand('copy'));
    }
  }

  async function send(): Promise<void> {
    await navigator.share({ title, url }).catch(async (error: unknown) => {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!isCancelled) await copy();
    });
  }

  const canSend = 'share' in navigator;
  return (
    <div className="flex flex-col gap-2">
      <Field
        label="Link"
        error={
          isCopied === false ? 'Your browser would not copy it. Copy it from here.' : undefined
        }
      >
        {(control) => (
          <Input
            {...control}
            ref={input}
            readOnly
            value={url}
            onFocus={({ target }) => target.select()}
          />
        )}
      </Field>
      <div className="flex gap-2 *:flex-1">
        <Button
          variant={canSend ? 'outline' : 'default'}
          aria-live="polite"
          onClick={() => void copy()}
        >
          {isCopied ? <Check /> : <Copy />} {isCopied ? 'Copied' : 'Copy link'}
        </Button>
        {canSend && (
          <Button onClick={() => void send()}>
            <Share2 /> Send
          </Button>
        )}
      </div>
    </div>
  );
}
