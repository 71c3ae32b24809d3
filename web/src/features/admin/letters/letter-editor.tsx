import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { api, hasCode, unwrap } from '@/api/client';
import { useUser } from '@/api/session';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { GrowingTextarea } from '@/components/ui/textarea';
import { faultText } from '@/lib/forms';
import { clearError, reportFailure } from '../report-failure';
import { mailStatsQuery } from '../shared/mail-queries';
import { PageHeading } from '../shared/page-heading';
import { Panel } from '../shared/panel';
import { DrillCardsField } from './drill-cards-field';
import { at, wordsOf, type Letter, type Words } from './letter-api';
import { LetterPreview } from './letter-preview';
import { SaveNotice } from './save-notice';
import { SendPanel } from './send-panel';
import { forgetDraft, useDraft } from './use-draft';

function TestButton({
  words,
  onError,
}: {
  words: Words;
  onError: (error: Error) => void;
}): ReactNode {
  const email = useUser()?.email;
  const isLocal = useQuery(mailStatsQuery).data?.transport === 'mailbox';
  const test = useMutation({
    mutationFn: () => unwrap(api.POST('/api/admin/letters/test', { body: wordsOf(words) })),
    onSuccess: () => {
      clearError();
      toast.success(
        isLocal ? `The test for ${email} is in the local mailbox` : `Test sent to ${email}`,
      );
    },
    onError,
  });
  return (
    <Button variant="outline" size="sm" busy={test.isPending} onClick={() => test.mutate()}>
      {test.isPending ? 'Sending...' : 'Send Me a Test'}
    </Button>
  );
}

function DeleteButton({ id }: { id: string }): ReactNode {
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

export function LetterEditor({ letter }: { letter: Letter }): ReactNode {
  const state = useDraft(letter);
  const { draft, change, isSaved, saveError } = state;
  // A refusal is shown beside a field for as long as that field is as it was.
  const [refused, setRefused] = useState<{ error: Error; words: Words }>();

  function faultOf(name: 'subject' | 'body'): string | undefined {
    const error = refused?.words[name] === draft[name] ? refused.error : saveError;
    if (!hasCode(error, 'validation_failed')) return undefined;
    const fault = error.problem.errors?.find(({ field }) => field === name);
    return fault && faultText(fault);
  }

  const refusing =
    (title: string) =>
    (error: Error): void => {
      setRefused({ error, words: draft });
      reportFailure(title, error);
    };

  const unsaved = saveError ? 'Not saved.' : 'Saving...';
  return (
    <>
      <PageHeading title="Draft Letter" description={isSaved ? 'All changes are saved.' : unsaved}>
        <DeleteButton id={letter.id} />
      </PageHeading>
      {letter.heldBecause === 'restored' && (
        <Notice tone="warning" title="This letter was scheduled when the backup was made">
          It may have gone out before the site was restored. Check that before you send it.
        </Notice>
      )}
      <SaveNotice {...state} />
      <div className="grid items-start gap-6 @4xl:grid-cols-2 @4xl:grid-rows-[auto_1fr]">
        <Panel title="Write">
          <div className="flex flex-col gap-4">
            <Field label="Subject" error={faultOf('subject')}>
              {(control) => (
                <Input
                  {...control}
                  value={draft.subject}
                  onChange={({ target }) => change({ subject: target.value })}
                />
              )}
            </Field>
            <Field
              label="Text"
              error={faultOf('body')}
              hint="An empty line starts a paragraph. For a link, paste its address or write [your words](https://…). {{name}} is the member’s name."
            >
              {(control) => (
                <GrowingTextarea
                  {...control}
                  className="min-h-48"
                  value={draft.body}
                  onChange={({ target }) => change({ body: target.value })}
                />
              )}
            </Field>
            <DrillCardsField ids={draft.drillIds} onChange={(drillIds) => change({ drillIds })} />
          </div>
        </Panel>
        <div className="min-w-0 @4xl:sticky @4xl:top-20 @4xl:row-span-2">
          <LetterPreview
            words={draft}
            action={<TestButton words={draft} onError={refusing('Could not send the test')} />}
          />
        </div>
        <SendPanel id={letter.id} state={state} onError={refusing('The letter was not sent')} />
      </div>
    </>
  );
}
