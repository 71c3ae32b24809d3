import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { hasCode } from '@/api/client';
import { LoadError } from '@/components/load-error';
import { Skeleton } from '@/components/ui/skeleton';
import { useDebounced } from '@/lib/use-debounced';
import { MailFrame } from '../shared/mail-frame';
import { previewTemplate, type MailTemplate, type TemplateText } from './template-api';

const TYPING_PAUSE_MS = 400;

export function TemplatePreview({ kind }: Pick<MailTemplate, 'kind'>): ReactNode {
  const text = useDebounced(JSON.stringify(useWatch<TemplateText>()), TYPING_PAUSE_MS);
  const preview = useQuery({
    queryKey: ['admin', 'mail-preview', kind, text],
    queryFn: () => previewTemplate(kind, JSON.parse(text) as TemplateText),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  if (hasCode(preview.error, 'validation_failed')) {
    return (
      <div className="grid flex-1 place-content-center rounded-xl border border-dashed border-input/60 p-6 text-center">
        <p className="font-semibold">No preview yet</p>
        <p className="text-sm text-muted-foreground">{preview.error.message}</p>
      </div>
    );
  }
  if (preview.isError) return <LoadError what="the preview" query={preview} />;
  if (!preview.data) return <Skeleton className="flex-1" />;
  return <MailFrame subject={preview.data.subject} html={preview.data.html} />;
}
