import { MB, type UploadKind } from '@shared/input/limits';
import { isUploadKey } from '@shared/media/addresses';
import { useQuery } from '@tanstack/react-query';
import { FileCheck, Upload, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Button } from '@/components/ui/button';
import { Field, type FieldControlProps } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Progress } from '@/components/ui/progress';
import type { DrillValues } from '@/features/drill-form/form-values';
import type { Rule } from '@/features/drill-form/rules';
import { fetchUpload, type Drill } from '../admin-api';
import { FilePicker } from '../shared/file-picker';
import { UnfinishedUploads } from '../shared/unfinished-uploads';
import { EarlierFiles } from './earlier-files';
import { uploadQueryKey, useUpload } from './use-upload';

interface MediaFieldProps {
  kind: UploadKind;
  label: string;
  hint: string;
  accept: string;
  rule: Rule;
  /** Absent for a new drill. */
  saved: Drill | undefined;
  /** What to show under the field for its present link or upload. */
  children: (value: string) => ReactNode;
}

const boxClasses = 'flex min-h-11 min-w-0 flex-1 rounded-xl bg-muted px-3 text-sm';

/** A link that is typed, or a file that is uploaded. */
export function MediaField({
  kind,
  label,
  hint,
  accept,
  rule,
  saved,
  children,
}: MediaFieldProps): ReactNode {
  const { field, fieldState } = useController<DrillValues, UploadKind>({
    name: kind,
    rules: { validate: rule },
  });
  const upload = useUpload(kind, field.onChange);
  const picker = useRef<HTMLInputElement>(null);
  const actionButton = useRef<HTMLButtonElement>(null);
  const uploaded = isUploadKey(field.value);
  const idleAction = uploaded ? 'Replace' : 'Upload';

  function change(value: string): void {
    upload.cancel();
    field.onChange(value);
  }

  return (
    <div role="group" aria-label={`${label} link or file`}>
      <Field label={label} hint={!field.value && hint} error={fieldState.error?.message}>
        {(control) => (
          <div className="flex gap-2">
            {upload.running ? (
              <Running label={label} {...upload.running} />
            ) : uploaded ? (
              <UploadedFile
                control={control}
                uploadKey={field.value}
                label={label}
                onRemove={() => {
                  actionButton.current?.focus();
                  change('');
                }}
              />
            ) : (
              <Input
                inputMode="url"
                autoCapitalize="none"
                spellCheck={false}
                placeholder="Paste a link"
                {...control}
                {...field}
                onChange={(event) => change(event.target.value)}
              />
            )}
            {/* One button in every state, so that it keeps the keyboard focus. */}
            <Button
              ref={actionButton}
              variant="outline"
              aria-label={upload.running ? `Cancel ${label} upload` : `${idleAction} ${label}`}
              onClick={() => (upload.running ? upload.cancel() : picker.current?.click())}
            >
              {!upload.running && !uploaded && <Upload />}
              {upload.running ? 'Cancel' : idleAction}
            </Button>
          </div>
        )}
      </Field>
      {/* Not the field's own error: its value is untouched, and can still be saved. */}
      {upload.error && (
        <p role="alert" className="mt-1.5 text-sm font-medium text-destructive">
          {upload.error}
        </p>
      )}
      {kind === 'video' && !upload.running && <UnfinishedUploads className="mt-1.5" />}
      {saved && !upload.running && (
        <EarlierFiles
          {...{ saved, kind }}
          value={field.value}
          onPick={(key) => {
            actionButton.current?.focus();
            change(key);
          }}
        />
      )}
      <FilePicker ref={picker} accept={accept} onPick={([file]) => file && upload.start(file)} />
      <div role="status" className="flex flex-col gap-2 not-empty:mt-2">
        {!upload.running && children(field.value.trim())}
      </div>
    </div>
  );
}

interface RunningProps {
  label: string;
  fileName: string;
  percent: number;
  isWaiting: boolean;
}

function Running({ label, fileName, percent, isWaiting }: RunningProps): ReactNode {
  return (
    <div className={`${boxClasses} flex-col justify-center gap-1`}>
      <div className="flex justify-between gap-2">
        <span className="truncate">{fileName}</span>
        <span className="shrink-0 tabular-nums">
          {isWaiting ? 'Reconnecting...' : percent < 100 ? `${percent}%` : 'Checking...'}
        </span>
      </div>
      <Progress value={percent} aria-label={`${label} upload`} className="h-1.5" />
    </div>
  );
}

interface UploadedFileProps {
  control: FieldControlProps;
  uploadKey: string;
  label: string;
  onRemove: () => void;
}

function UploadedFile({ control, uploadKey, label, onRemove }: UploadedFileProps): ReactNode {
  const { data } = useQuery({
    queryKey: uploadQueryKey(uploadKey),
    queryFn: () => fetchUpload(uploadKey),
    staleTime: Infinity,
  });
  return (
    <div className={`${boxClasses} items-center gap-2 pr-0`}>
      <FileCheck className="size-4 shrink-0 text-primary" />
      <output tabIndex={-1} className="flex min-w-0 flex-1 gap-2" {...control}>
        <span className="truncate font-medium">{data?.fileName ?? 'Uploaded file'}</span>
        {data && (
          <span className="shrink-0 text-muted-foreground max-sm:hidden">
            {formatSize(data.bytes)}
          </span>
        )}
      </output>
      <Button variant="ghost" size="icon" aria-label={`Remove ${label}`} onClick={onRemove}>
        <X />
      </Button>
    </div>
  );
}

function formatSize(bytes: number): string {
  return bytes < MB ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / MB).toFixed(1)} MB`;
}
