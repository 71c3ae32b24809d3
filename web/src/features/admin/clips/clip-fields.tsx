import { CATEGORIES } from '@shared/drills/categories';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import type { Drill } from '../admin-api';
import { SimilarTitles } from '../editor/similar-titles';
import { type ClipText, readAges, readPlayers, type Reading, readTopics } from './clip-facts';
import type { ClipFormState } from './use-clip-form';

function hintOf(reading: Reading<unknown>, example: string): string {
  return ('words' in reading && reading.words) || example;
}

export function ClipFields({ form, drill }: { form: ClipFormState; drill: Drill }): ReactNode {
  const { values, faults, change } = form;
  const topicList = useId();

  const text = (
    name: ClipText,
    label: string,
    hint?: string,
    more?: ComponentProps<'input'>,
  ): ReactNode => (
    <Field label={label} hint={!faults[name] && hint} error={faults[name]}>
      {(control) => (
        <Input
          name={name}
          autoComplete="off"
          enterKeyHint="next"
          value={values[name]}
          onChange={({ target }) => change({ [name]: target.value })}
          {...control}
          {...more}
        />
      )}
    </Field>
  );

  return (
    <>
      <div>
        {text('title', 'Title', undefined, { dir: 'auto' })}
        {values.title !== drill.title && (
          <SimilarTitles title={values.title} excludeId={drill.id} />
        )}
      </div>
      {text(
        'topics',
        'Topic',
        hintOf(readTopics(values.topics), 'Its first letters are enough: pass, drib'),
        { list: topicList },
      )}
      <datalist id={topicList}>
        {CATEGORIES.map((topic) => (
          <option key={topic}>{topic}</option>
        ))}
      </datalist>
      <div className="grid grid-cols-2 gap-4">
        {text('ages', 'Ages', hintOf(readAges(values.ages), '8-10, 12+ or U9'))}
        {text('players', 'Players', hintOf(readPlayers(values.players), '6, 6-10 or 4v4'))}
      </div>
      <label className="flex min-h-11 cursor-pointer items-center gap-3 font-semibold">
        <input
          type="checkbox"
          name="isPro"
          className="size-5 cursor-pointer accent-primary"
          checked={values.isPro}
          onChange={({ target }) => change({ isPro: target.checked })}
        />
        For Pro members only
      </label>
    </>
  );
}
