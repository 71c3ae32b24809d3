import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { LIMITS } from '@shared/input/limits';
import { api, errorMessage, type Schemas, unwrap } from '@/api/client';
import { membershipQuery } from '@/api/membership';
import { queryClient } from '@/api/query-client';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/textarea';
import { CANCELLATION_REASONS, type CancellationReason } from './cancellation-reasons';

const REASONS = Object.keys(CANCELLATION_REASONS) as CancellationReason[];

/** The server's answer no longer asks, which takes the question off the page. */
async function reply(body: Schemas['CancellationReply']): Promise<void> {
  const membership = await unwrap(api.PUT('/api/membership/cancellation-reason', { body }));
  await queryClient.cancelQueries(membershipQuery);
  queryClient.setQueryData(membershipQuery.queryKey, membership);
}

function ReasonDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [reason, setReason] = useState<CancellationReason>();
  const [comment, setComment] = useState('');
  const [wasTried, setTried] = useState(false);
  const isEmpty = !reason && !comment.trim();
  const send = useMutation({
    mutationFn: reply,
    onSuccess: () => toast.success('Thank you for telling us'),
  });
  return (
    <FormDialog
      title="Why did you cancel?"
      description="The site’s owner sees your answer with your email address. Your cancellation stands either way."
      onClose={onClose}
    >
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          setTried(true);
          if (!isEmpty) send.mutate({ reason, comment });
        }}
      >
        <fieldset>
          <legend className="sr-only">The main reason</legend>
          {REASONS.map((it) => (
            <label key={it} className="flex min-h-11 cursor-pointer items-center gap-3">
              <input
                type="radio"
                name="reason"
                className="size-5 shrink-0 accent-primary"
                checked={reason === it}
                onChange={() => setReason(it)}
              />
              {CANCELLATION_REASONS[it]}
            </label>
          ))}
        </fieldset>
        <Field label="Anything to add? (optional)">
          {(control) => (
            <Textarea
              {...control}
              maxLength={LIMITS.cancellationComment}
              value={comment}
              onChange={(event) => setComment(event.target.value)}
            />
          )}
        </Field>
        {wasTried && isEmpty && (
          <Notice tone="error">Choose a reason, or write a few words.</Notice>
        )}
        {send.error && <Notice tone="error">{errorMessage(send.error)}</Notice>}
        <Button type="submit" busy={send.isPending}>
          Send
        </Button>
      </form>
    </FormDialog>
  );
}

/** A bar under the header, until the member answers or declines. It blocks nothing. */
export function CancellationQuestion(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const decline = useMutation({
    mutationFn: () => reply({}),
    onError: (error) => toast.error(errorMessage(error)),
  });
  return (
    <aside aria-label="About your cancellation" className="bg-accent text-accent-foreground">
      <div className="page-width flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-3">
        <p>
          <strong className="font-semibold">Your subscription is canceled.</strong> Would you tell
          us why?
        </p>
        <div className="flex gap-2">
          <Button variant="outline" size="sm" onClick={() => setOpen(true)}>
            Tell us why
          </Button>
          <Button
            variant="ghost"
            size="sm"
            busy={decline.isPending}
            onClick={() => decline.mutate()}
          >
            No thanks
          </Button>
        </div>
      </div>
      {isOpen && <ReasonDialog onClose={() => setOpen(false)} />}
    </aside>
  );
}
