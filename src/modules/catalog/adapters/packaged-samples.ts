import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { PACKAGE_ROOT } from '../../../platform/package-root';
import type { DrillChanges } from '../domain/drill';
import type { Sample, SampleSource } from '../domain/sample-source';

const FOLDER = join(PACKAGE_ROOT, 'samples', 'drills');

@Injectable()
export class PackagedSamples implements SampleSource {
  async load(): Promise<Sample[]> {
    const entries = await readdir(FOLDER, { withFileTypes: true });
    const ids = entries
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name)
      .sort();
    return Promise.all(
      ids.map(async (id) => {
        const file = (name: string): Sample['files']['pdf'] => ({
          path: join(FOLDER, id, name),
          name: `${id}-${name}`,
        });
        return {
          content: JSON.parse(await readFile(file('drill.json').path, 'utf8')) as DrillChanges,
          files: {
            pdf: file('card.pdf'),
            video: file('video.mp4'),
            thumbnail: file('thumbnail.jpg'),
          },
        };
      }),
    );
  }
}
