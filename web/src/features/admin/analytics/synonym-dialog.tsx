import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { toast } from 'sonner';
import { LIMITS } from '@shared/input/limits';
import { api, unwrap } from '@/api/client';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { faultText, showServerErrors } from '@/lib/forms';
import { useDebounced } from '@/lib/use-debounced';
import { formatNumber } from '../shared/format';
import { refreshSearches, saveSynonym, type SynonymInput } from './synonym-api';

const EXAMPLES = 3;

export const drillCount = (count: number): string =>
  `${formatNumber(count)} drill${count === 1 ? '' : 's'}`;

interface SynonymDialogProps {
  /** With a meaning, it is a saved one, whose words stay as they are. */
  start: SynonymInput;
  onClose: () => void;
}

export function SynonymDialog({ start, onClose }: SynonymDialogProps): ReactNode {
  const queryClient = useQueryClient();
  const form = useForm<SynonymInput>({ defaultValues: start });
  const { errors } = form.formState;
  const meaning = useWatch({ control: form.control, name: 'meaning' });
  const isSaved = start.meaning !== '';
  const saving = useMutation({
    mutationFn: saveSynonym,
    onSuccess: async ({ words, drills }) => {
      await refreshSearches(queryClient);
      toast.success(`“${words}” now finds ${drillCount(drills)}`);
      onClose();
    },
    onError: (error) => showServerErrors(form, error),
  });
  const errorOf = (field: keyof SynonymInput): string | undefined =>
    errors[field]?.message && faultText({ field, message: errors[field].message });
  const register = (field: keyof SynonymInput, blank: string): ReturnType<typeof form.register> =>
    form.register(field, { validate: (text) => text.trim() !== '' || blank });

  return (
    <Dialog open onOpenChange={() => saving.isPending || onClose()}>
      <DialogContent>
        <DialogHeader>
          <DialogTitle>{isSaved ? 'Change a synonym' : 'Add a synonym'}</DialogTitle>
          <DialogDescription>Teach the search a word that your coaches use.</DialogDescription>
        </DialogHeader>
        <form
          noValidate
          className="flex flex-col gap-4"
          onSubmit={(event) => void form.handleSubmit((it) => saving.mutate(it))(event)}
        >
          <Field
            label="When a coach types"
            hint={!isSaved && 'Keep just the word or phrase. Its other forms count too.'}
            error={errorOf('words')}
          >
            {(control) => (
              <Input
                {...control}
                {...register('words', 'Enter what coaches type.')}
                readOnly={isSaved}
                maxLength={LIMITS.synonym}
                autoCapitalize="none"
                autoComplete="off"
              />
            )}
          </Field>
          <Field
            label="Also search for"
            hint={<Preview meaning={meaning} />}
            error={errorOf('meaning')}
          >
            {(control) => (
              <Input
                {...control}
                {...register('meaning', 'Enter a search that finds the right drills.')}
                maxLength={LIMITS.synonym}
                autoCapitalize="none"
                autoComplete="off"
              />
            )}
          </Field>
          {errors.root && <Notice tone="error">{errors.root.message}</Notice>}
          <DialogFooter>
            <Button variant="outline" disabled={saving.isPending} onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" busy={saving.isPending}>
              {saving.isPending ? 'Saving...' : 'Save'}
            </Button>
          </DialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}

/** What the meaning finds, before it is saved. */
function Preview({ meaning }: { meaning: string }): ReactNode {
  const q = useDebounced(meaning.trim(), 250);
  const { data } = useQuery({
    queryKey: ['drills', 'synonym-preview', q],
    queryFn: () => unwrap(api.GET('/api/drills', { params: { query: { q, limit: EXAMPLES } } })),
    enabled: q !== '',
    placeholderData: keepPreviousData,
  });
  let text = 'A search that finds the right drills, such as “long passing”.';
  if (q && data) {
    const titles = data.items.map(({ title }) => title).join(' · ');
    if (data.correctedQuery) text = `No drill matches. Did you mean “${data.correctedQuery}”?`;
    else if (data.isNearest || data.total === 0) text = 'No drill matches.';
    else text = `Finds ${drillCount(data.total)}: ${titles}${data.total > EXAMPLES ? '…' : '.'}`;
  }
  return (
    <span aria-live="polite" className="block min-h-10 wrap-anywhere">
      {text}
    </span>
  );
}
