import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '@/components/notice';
import { SwitchRow } from '@/components/switch-row';
import { Button } from '@/components/ui/button';
import { countOf, formatBytes } from '@/lib/format';
import { UnfinishedUploads } from '../shared/unfinished-uploads';
import { DropZone } from './drop-zone';
import {
  chooseFiles,
  clearFiles,
  type FileQueue,
  type QueuedFile,
  sendFiles,
  setWanted,
  stopSending,
  toSend,
  useFileQueue,
} from './file-queue';
import { Finding, Findings } from './findings';
import { SendingProgress } from './sending-progress';

type Group = QueuedFile['action'] | NonNullable<QueuedFile['outcome']>;

const GROUPS: [Group, string][] = [
  ['failed', 'Could not be added'],
  ['attach', 'Matched'],
  ['draft', 'New drafts'],
  ['live-photo', 'Probably Live Photos'],
  ['skip', 'Left out'],
  ['known', 'Already in the library'],
  ['added', 'Added'],
];

const CHOICES = {
  draft: { label: 'Make drafts of these', hint: 'They match no drill. Only admins see a draft.' },
  'live-photo': {
    label: 'Add them all the same',
    hint: 'Each is short, and has a photo of the same name beside it.',
  },
};

// Browsers don't count every camera's format as video.
const ACCEPT = 'application/pdf,image/*,video/*,.heic,.heif,.3gp,.mkv,.avi,.mts,.m2ts';

function describe({ drills, title, reason, action, outcome }: QueuedFile): string {
  const named = drills
    .map((it) => `“${it.title}”${it.replaces ? ', replacing its file' : ''}`)
    .join(' and ');
  if (outcome === 'failed' || action === 'skip') return reason ?? '';
  if (action === 'attach') return `for ${named}`;
  if (action === 'known') return `in ${named}`;
  return outcome ? `as ${named}` : `as “${title ?? ''}”${reason ? `. ${reason}` : ''}`;
}

function ChosenFiles(queue: FileQueue): ReactNode {
  const { files, wants, sending } = queue;
  const ready = toSend(queue);
  const bytes = ready.reduce((sum, { file }) => sum + file.size, 0);
  const hasDrafts = files.some(({ outcome, title }) => outcome === 'added' && title !== null);
  return (
    <>
      <SendingProgress />
      <div className="flex flex-wrap items-center gap-3">
        {/* Before the lists, which change in length while the files are sent. */}
        {ready.length > 0 && !sending && (
          <Button busy={false} onClick={() => void sendFiles()}>
            Add {countOf(ready.length, 'file')} ({formatBytes(Math.max(bytes, 1024))})
          </Button>
        )}
        {hasDrafts && (
          <Button asChild variant={ready.length > 0 && !sending ? 'outline' : 'default'}>
            <Link to="/admin/clips/review">Review the drafts</Link>
          </Button>
        )}
        <Button variant="outline" busy={false} onClick={sending ? stopSending : clearFiles}>
          {sending ? 'Stop' : 'Choose other files'}
        </Button>
      </div>
      {sending && (
        <p className="text-sm text-muted-foreground">
          Keep this tab open. You can use the rest of the site in it meanwhile.
        </p>
      )}
      {GROUPS.map(([group, title]) => (
        <Findings
          key={group}
          open={files.length <= 50 || group === 'failed' || group === 'attach'}
          title={title}
          items={files.filter(({ outcome, action }) => (outcome ?? action) === group)}
          lead={
            !sending &&
            (group === 'draft' || group === 'live-photo') && (
              <SwitchRow
                {...CHOICES[group]}
                className="pb-3"
                field={{ value: wants[group], onChange: (value) => setWanted(group, value) }}
              />
            )
          }
        >
          {(item) => <Finding name={item.path}>{describe(item)}</Finding>}
        </Findings>
      ))}
    </>
  );
}

/** Takes files or a folder, shows what would become of each, and sends them. */
export function FileDrop(): ReactNode {
  const queue = useFileQueue();
  return (
    <div className="flex flex-col gap-4">
      {queue.error && <Notice tone="error">{queue.error}</Notice>}
      {queue.files.length > 0 ? (
        <ChosenFiles {...queue} />
      ) : (
        <>
          <DropZone
            multiple
            label={queue.isMatching ? 'Matching...' : 'Choose files'}
            hint="Or drop files or a whole folder here. You see what becomes of each before anything is sent."
            accept={ACCEPT}
            onFiles={(files) => void chooseFiles(files)}
          />
          <UnfinishedUploads />
        </>
      )}
    </div>
  );
}
