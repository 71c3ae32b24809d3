import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DescriptionField } from '@/features/drill-form/coaching-fields';
import { SwitchField } from '@/features/drill-form/fields';
import { CategoriesField, TagsField } from '@/features/drill-form/topic-fields';
import { fetchTags } from '../admin-api';
import { PublishAtField } from './publish-at-field';
import { Section } from './section';
import { TitleFields } from './title-fields';

export function BasicsSection({ savedId }: { savedId: string | undefined }): ReactNode {
  return (
    <Section title="Basics" description="Only the title and the slug are required.">
      <TitleFields savedId={savedId} />
      <DescriptionField />
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
        <SwitchField
          name="isPro"
          label="Pro"
          whenOn="For Pro members only."
          whenOff="Free for every member."
        />
        <SwitchField
          name="published"
          label="Published"
          whenOn="Listed in the library. Turn off to schedule."
          whenOff="Only admins can see it."
        />
      </div>
      <PublishAtField />
      <div className="grid gap-x-4 gap-y-5 sm:grid-cols-2">
        <CategoriesField />
        <LibraryTagsField />
      </div>
    </Section>
  );
}

function LibraryTagsField(): ReactNode {
  const tags = useQuery({
    queryKey: ['admin', 'tags'],
    queryFn: fetchTags,
    gcTime: 0,
    retry: false,
  });
  return (
    <TagsField
      known={tags.data ?? []}
      hint={tags.isError && 'Could not load the existing tags. You can still type them.'}
    />
  );
}
