import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock, DAY, MINUTE, SECOND } from '../../../kernel/clock';
import { FileStorage, GENERATED_FOLDER } from '../../../kernel/file-storage';
import { hourly, Jobs } from '../../../kernel/jobs';
import { type CardVersion, GeneratedFiles } from '../domain/generated-files';

export const LINK_LIFETIME = 60 * SECOND;

const FOLDER = `${GENERATED_FOLDER}/pdf`;
/** After this, whoever was making a file is taken to have died. */
const CLAIM_LIFETIME = 30 * SECOND;
const CLAIM_POLL_MS = 100;
/** Long enough to make a file, and for its link to expire. */
const KEPT_AT_LEAST = 10 * MINUTE;
const KEPT_IDLE = 30 * DAY;

/** Stores the PDFs that the site makes, and clears them away. */
@Injectable()
export class Handouts implements OnModuleInit {
  constructor(
    private readonly records: GeneratedFiles,
    private readonly storage: FileStorage,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.repeat('downloads.clear-generated', hourly, () => this.clearUnused());
  }

  /** A link to these bytes that lasts 60 seconds. The file is deleted some time after. */
  async linkTo(pdf: Buffer, fileName: string): Promise<string> {
    const key = newKey();
    await this.records.addSingleUse(key, this.clock.now());
    await this.storage.put(key, Readable.from(pdf));
    return this.storage.signedLink(key, fileName, LINK_LIFETIME);
  }

  /** The key of a stored card. Of all who ask at once, on any instance, one makes it. */
  async keptCard(card: CardVersion, make: () => Promise<Buffer>): Promise<string> {
    const key = await this.records.useCard(card, newKey(), this.clock.now());
    const isMissing = async (): Promise<boolean> => (await this.storage.size(key)) === null;
    // A claim and not a lock, because no transaction may stay open while a file is made and stored.
    while (await isMissing()) {
      const now = this.clock.now();
      if (await this.records.claim(key, now, after(now, CLAIM_LIFETIME))) {
        try {
          if (await isMissing()) await this.storage.put(key, Readable.from(await make()));
          return key;
        } finally {
          await this.records.release(key);
        }
      }
      await sleep(CLAIM_POLL_MS);
    }
    return key;
  }

  private async clearUnused(): Promise<void> {
    // Listed first: a file that is made meanwhile must not look like one without a record.
    const stored: string[] = [];
    for await (const key of this.storage.keys(FOLDER)) stored.push(key);
    const now = this.clock.now();
    const kept = await this.records.prune(after(now, -KEPT_AT_LEAST), after(now, -KEPT_IDLE));
    for (const key of stored) if (!kept.has(key)) await this.storage.delete(key);
  }
}

function newKey(): string {
  return `${FOLDER}/${randomUUID()}.pdf`;
}
