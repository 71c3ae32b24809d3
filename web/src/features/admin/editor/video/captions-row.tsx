import { useMutation } from '@tanstack/react-query';
import { Captions as CaptionsIcon, X } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import {
  captionsTooLong,
  decodeCaptions,
  readCaptions,
  writeCaptions,
} from '@shared/media/read-captions';
import { VIDEO_LIMITS } from '@shared/media/videos';
import { Button } from '@/components/ui/button';
import { countOf } from '@/lib/format';
import { FilePicker } from '../../shared/file-picker';
import type { Captions } from './video-changes';

interface CaptionsRowProps {
  captions: Captions | null;
  /** Of the uncut video, if that is known. */
  seconds: number | undefined;
  onChange: (captions: Captions | null) => void;
}

const MOST_BYTES = 4 * VIDEO_LIMITS.captionCharacters;

export function CaptionsRow({ captions, seconds, onChange }: CaptionsRowProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const pickButton = useRef<HTMLButtonElement>(null);
  const reading = useMutation({
    mutationFn: async (file: File) => {
      if (file.size > MOST_BYTES) throw captionsTooLong();
      const text = decodeCaptions(new Uint8Array(await file.arrayBuffer()));
      return { fileName: file.name, text: writeCaptions(readCaptions(text, seconds)) };
    },
    onSuccess: onChange,
  });
  const count = useMemo(() => captions?.text.match(/ --> /g)?.length ?? 0, [captions]);

  return (
    <div role="group" aria-label="Captions" className="text-sm">
      <div className="flex items-center gap-1">
        <div className="min-w-0 flex-1 pr-2">
          <p className="font-semibold">Captions</p>
          <p aria-live="polite" className="wrap-anywhere text-muted-foreground">
            {captions
              ? `${captions.fileName}, with ${countOf(count, 'caption')}`
              : 'A WebVTT (.vtt) or .srt file, timed to the untrimmed video.'}
          </p>
        </div>
        {captions && (
          <Button
            variant="ghost"
            size="icon"
            aria-label="Remove captions"
            onClick={() => {
              pickButton.current?.focus();
              reading.reset();
              onChange(null);
            }}
          >
            <X />
          </Button>
        )}
        <Button
          ref={pickButton}
          variant="outline"
          size="sm"
          aria-label={captions ? 'Replace captions' : 'Attach captions'}
          onClick={() => picker.current?.click()}
        >
          {!captions && <CaptionsIcon />}
          {captions ? 'Replace' : 'Attach'}
        </Button>
      </div>
      {reading.isError && (
        <p role="alert" className="mt-1.5 font-medium wrap-anywhere text-destructive">
          “{reading.variables.name}” was not attached. {reading.error.message}
        </p>
      )}
      {/* No `accept`: an iPhone knows neither ending, and would gray these files out. */}
      <FilePicker ref={picker} onPick={([file]) => file && reading.mutate(file)} />
    </div>
  );
}
