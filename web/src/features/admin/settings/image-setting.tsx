import { UPLOAD_LIMITS } from '@shared/input/limits';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Upload, UserRound } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { api, errorMessage, unwrap } from '@/api/client';
import { siteQuery } from '@/api/site';
import { Button } from '@/components/ui/button';
import { Progress } from '@/components/ui/progress';
import { cn } from '@/lib/cn';
import { assertWithin, sendFile } from '../send-file';
import { FilePicker } from '../shared/file-picker';

/** Each is cropped as the site crops it. */
const PREVIEWS = {
  logo: 'aspect-video object-contain p-5',
  hero: 'aspect-video object-cover',
  coach: 'portrait-crop',
};

interface ImageSettingProps {
  image: keyof typeof PREVIEWS;
  label: string;
  hint: string;
  /** The owner's image, if there is one. */
  url: string | null;
  /** What the site shows in its place, if anything. */
  defaultUrl?: string;
}

export function ImageSetting({
  image,
  label,
  hint,
  url,
  defaultUrl,
}: ImageSettingProps): ReactNode {
  const id = useId();
  const queryClient = useQueryClient();
  const picker = useRef<HTMLInputElement>(null);
  const uploadButton = useRef<HTMLButtonElement>(null);
  const [percent, setPercent] = useState(0);
  const noun = label.toLowerCase();
  const shown = url ?? defaultUrl;
  const frame = cn('w-44 shrink-0 self-start rounded-xl border bg-card', PREVIEWS[image]);

  /** Null removes the image. */
  const change = useMutation({
    mutationFn: async (file: File | null) => {
      if (!file) {
        await unwrap(api.DELETE('/api/admin/branding/{image}', { params: { path: { image } } }));
        return;
      }
      assertWithin(UPLOAD_LIMITS.thumbnail, file);
      setPercent(0);
      await sendFile(new XMLHttpRequest(), 'PUT', `/api/admin/branding/${image}`, file, setPercent);
    },
    onSuccess: async (_, file) => {
      if (!file) uploadButton.current?.focus();
      await queryClient.invalidateQueries(siteQuery);
      toast.success(`${label} ${file ? 'updated' : 'removed'}`);
    },
  });

  return (
    <div role="group" aria-labelledby={id} className="flex flex-col gap-x-5 gap-y-3 sm:flex-row">
      {shown ? (
        <img src={shown} alt={url ? `Your ${noun}` : `The default ${noun}`} className={frame} />
      ) : (
        <div className={cn(frame, 'grid place-items-center bg-muted text-muted-foreground')}>
          <UserRound className="size-14" strokeWidth={1.25} />
        </div>
      )}
      <div className="flex min-w-0 flex-1 flex-col gap-2">
        <div className="text-sm">
          <p id={id} className="font-semibold">
            {label}
          </p>
          <p className="text-muted-foreground">{hint}</p>
        </div>
        <div className="flex flex-wrap gap-2">
          <Button
            ref={uploadButton}
            variant="outline"
            size="sm"
            busy={change.isPending}
            aria-label={`${url ? 'Replace' : 'Upload'} ${noun}`}
            onClick={() => picker.current?.click()}
          >
            <Upload /> {url ? 'Replace' : 'Upload'}
          </Button>
          {url && (
            <Button
              variant="ghost"
              size="sm"
              className="text-destructive"
              busy={change.isPending}
              aria-label={`Remove ${noun}`}
              onClick={() => change.mutate(null)}
            >
              Remove
            </Button>
          )}
        </div>
        {change.isPending && change.variables && (
          <div className="flex items-center gap-3 text-sm">
            <Progress value={percent} aria-label={`${label} upload`} />
            <span className="shrink-0 tabular-nums">
              {percent < 100 ? `${percent}%` : 'Checking...'}
            </span>
          </div>
        )}
        {change.isError && (
          <p role="alert" className="text-sm font-medium text-destructive">
            {errorMessage(change.error)}
          </p>
        )}
      </div>
      <FilePicker
        ref={picker}
        accept="image/png,image/jpeg,image/webp,image/avif,image/heic,.heic,.heif,image/gif,image/svg+xml"
        onPick={([file]) => file && change.mutate(file)}
      />
    </div>
  );
}
