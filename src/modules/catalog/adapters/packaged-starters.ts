import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { PACKAGE_ROOT } from '../../../platform/package-root';
import type { DrillChanges } from '../domain/drill';
import type { Starter, StarterSource } from '../domain/starters';

const FOLDER = join(PACKAGE_ROOT, 'samples', 'drills');

@Injectable()
export class PackagedStarters implements StarterSource {
  async load(): Promise<Starter[]> {
    const files = await readdir(FOLDER, { recursive: true });
    const ids = files.filter((id) => files.includes(join(id, 'drill.json'))).sort();
    return Promise.all(
      ids.map(async (id) => {
        const text = await readFile(join(FOLDER, id, 'drill.json'), 'utf8');
        const content = JSON.parse(text) as DrillChanges;
        const video = join(id, 'video.mp4');
        return {
          content,
          digest: createHash('sha256').update(JSON.stringify(content)).digest('hex'),
          ...(files.includes(video) && {
            video: { path: join(FOLDER, video), name: `${id}-video.mp4` },
          }),
        };
      }),
    );
  }
}
