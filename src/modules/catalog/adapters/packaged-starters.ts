import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { PACKAGE_ROOT } from '../../../platform/package-root';
import type { DrillChanges } from '../domain/drill';
import type { Starter, StarterSource } from '../domain/starters';

const FOLDER = join(PACKAGE_ROOT, 'samples', 'drills');

/** The files are part of the package, so a process reads them once. */
let starters: Starter[] | undefined;

@Injectable()
export class PackagedStarters implements StarterSource {
  load(): Promise<Starter[]> {
    // Every start needs them before it listens, and reading them one by one costs least.
    starters ??= readdirSync(FOLDER)
      .filter((id) => existsSync(join(FOLDER, id, 'drill.json')))
      .sort()
      .map(readStarter);
    return Promise.resolve(starters);
  }
}

function readStarter(id: string): Starter {
  const content = JSON.parse(readFileSync(join(FOLDER, id, 'drill.json'), 'utf8')) as DrillChanges;
  const video = join(FOLDER, id, 'video.mp4');
  return {
    content,
    digest: createHash('sha256').update(JSON.stringify(content)).digest('hex'),
    ...(existsSync(video) && { video: { path: video, name: `${id}-video.mp4` } }),
  };
}
