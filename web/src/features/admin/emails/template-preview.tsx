import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { hasCode } from '@/api/client';
import { LoadError } from '@/components/load-error';
import { Skeleton } from '@/components/ui/skeleton';
import { useDebounced } from '@/lib/use-debounced';
import { previewTemplate, type MailTemplate, type TemplateText } from './template-api';

const TYPING_PAUSE_MS = 400;

/** A click on a link would replace the preview with an error page. */
function withoutLinks(html: string): string {
  const mail = new DOMParser().parseFromString(html, 'text/html');
  for (const link of mail.querySelectorAll('a')) link.removeAttribute('href');
  return `<!doctype html>${mail.documentElement.outerHTML}`;
}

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
  const { subject, html } = preview.data;
  return (
    <div className="flex flex-1 flex-col overflow-hidden rounded-xl border">
      <p className="border-b px-3 py-2.5 text-sm wrap-anywhere">
        <span className="text-muted-foreground">Subject:</span> <strong>{subject}</strong>
      </p>
      {/* A new frame each time: loading into the old one would add to the Back button's history. */}
      <iframe
        key={html}
        title="Email preview"
        sandbox=""
        srcDoc={withoutLinks(html)}
        className="w-full flex-1 bg-stone-100 scheme-light"
      />
    </div>
  );
}
