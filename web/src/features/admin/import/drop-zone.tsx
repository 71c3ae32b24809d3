import { Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { cn } from '@/lib/cn';
import { reportFailure } from '../report-failure';
import { FilePicker } from '../shared/file-picker';
import { droppedFiles } from './dropped-files';

interface DropZoneProps {
  /** The button's text. */
  label: string;
  hint: string;
  accept: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function DropZone({ label, hint, accept, multiple, onFiles }: DropZoneProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);

  function take(files: File[]): void {
    // Folders bring the system's own files along, such as .DS_Store.
    const wanted = files.filter(({ name }) => !/^\.|^(thumbs\.db|desktop\.ini)$/i.test(name));
    if (wanted.length > 0) onFiles(wanted);
  }

  return (
    <div
      className={cn(
        'flex flex-col items-center gap-3 rounded-xl border-2 border-dashed border-input/60 p-6 text-center',
        isOver && 'border-primary bg-accent',
      )}
      onDragOver={(event) => {
        event.preventDefault();
        setIsOver(true);
      }}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setIsOver(false);
        droppedFiles(event.dataTransfer).then(take, (error: unknown) =>
          reportFailure('Could not read what was dropped', error),
        );
      }}
    >
      <Button variant="secondary" onClick={() => input.current?.click()}>
        <Upload /> {label}
      </Button>
      <p className="text-sm text-balance text-muted-foreground">{hint}</p>
      <FilePicker ref={input} accept={accept} multiple={multiple} onPick={take} />
    </div>
  );
}
