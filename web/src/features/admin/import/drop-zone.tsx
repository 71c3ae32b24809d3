import { FolderOpen, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { cn } from '@/lib/cn';
import { reportFailure } from '../report-failure';
import { FilePicker } from '../shared/file-picker';
import { type ChosenFile, droppedFiles, isWanted, picked } from './dropped-files';

interface DropZoneProps {
  /** The button's text. */
  label: string;
  hint: string;
  accept: string;
  /** Takes several files, or a folder. */
  multiple?: boolean;
  onFiles: (files: ChosenFile[]) => void;
}

export function DropZone({ label, hint, accept, multiple, onFiles }: DropZoneProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);

  function take(files: ChosenFile[]): void {
    const wanted = files.filter(isWanted);
    if (wanted.length > 0) onFiles(wanted);
  }

  function chooseFolder(): void {
    folderInput.current?.setAttribute('webkitdirectory', '');
    folderInput.current?.click();
  }

  const pick = (files: File[]): void => take(files.map(picked));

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
      <div className="flex flex-wrap justify-center gap-2">
        <Button variant="secondary" onClick={() => input.current?.click()}>
          <Upload /> {label}
        </Button>
        {multiple && (
          <Button variant="secondary" onClick={chooseFolder}>
            <FolderOpen /> Choose a folder
          </Button>
        )}
      </div>
      <p className="text-sm text-balance text-muted-foreground">{hint}</p>
      <FilePicker ref={input} accept={accept} multiple={multiple} onPick={pick} />
      {multiple && <FilePicker ref={folderInput} multiple onPick={pick} />}
    </div>
  );
}
