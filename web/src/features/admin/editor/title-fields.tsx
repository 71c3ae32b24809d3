import { drillPath } from '@shared/site/pages';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { toSlug, type DrillValues } from '@/features/drill-form/form-values';
import { required, TITLE_RULE } from '@/features/drill-form/rules';
import { SimilarTitles } from './similar-titles';

/** The title and the slug that is made from it. `savedId` is absent for a new drill. */
export function TitleFields({ savedId }: { savedId: string | undefined }): ReactNode {
  const title = useController<DrillValues, 'title'>({
    name: 'title',
    rules: { validate: TITLE_RULE },
  });
  const slug = useController<DrillValues, 'id'>({
    name: 'id',
    rules: { validate: required('Enter a slug, or press Generate.') },
  });
  const normalised = toSlug(slug.field.value, savedId);
  const renamed = savedId !== undefined && normalised !== savedId;

  function changeTitle(text: string): void {
    const slugFollowsTitle = normalised === '' || normalised === toSlug(title.field.value);
    if (savedId === undefined && slugFollowsTitle) slug.field.onChange(toSlug(text));
    title.field.onChange(text);
  }

  return (
    <>
      <div>
        <Field label="Title" error={title.fieldState.error?.message}>
          {(control) => (
            <Input
              required
              {...control}
              {...title.field}
              onChange={(event) => changeTitle(event.target.value)}
            />
          )}
        </Field>
        <SimilarTitles title={title.field.value} excludeId={savedId} />
      </div>
      <Field
        label="Slug"
        error={slug.fieldState.error?.message}
        hint={
          normalised
            ? `The drill’s address is ${drillPath(normalised)}${renamed ? '. Links to the old one keep working.' : ''}`
            : 'The last part of the drill’s address.'
        }
      >
        {(control) => (
          <div className="flex gap-2">
            <Input
              required
              autoCapitalize="none"
              spellCheck={false}
              {...control}
              {...slug.field}
              onBlur={() => {
                if (normalised !== slug.field.value) slug.field.onChange(normalised);
              }}
            />
            <Button
              variant="outline"
              disabled={!title.field.value.trim()}
              onClick={() => slug.field.onChange(toSlug(title.field.value))}
            >
              Generate
            </Button>
          </div>
        )}
      </Field>
    </>
  );
}
