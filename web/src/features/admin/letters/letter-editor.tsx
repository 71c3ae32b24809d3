import { useState, type ReactNode } from 'react';
import { hasCode } from '@/api/client';
import { Notice } from '@/components/notice';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { GrowingTextarea } from '@/components/ui/textarea';
import { faultText } from '@/lib/forms';
import { reportFailure } from '../report-failure';
import { PageHeading } from '../shared/page-heading';
import { Panel } from '../shared/panel';
import { DeleteButton } from './delete-button';
import { DrillCardsField } from './drill-cards-field';
import type { Letter, Words } from './letter-api';
import { LetterPreview } from './letter-preview';
import { SaveNotice } from './save-notice';
import { SendPanel } from './send-panel';
import { TestButton } from './test-button';
import { useDraft } from './use-draft';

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
        <SendPanel id={letter.id} state={state} onError={refusing('Could not send the letter')} />
      </div>
    </>
  );
}
