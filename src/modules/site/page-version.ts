import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database';
import { recentRead } from '../../platform/database/recent-read';
import { Library } from '../catalog';
import { Playbacks } from '../media';
import { Settings } from '../settings';
import { Topics } from '../topics';
import { SiteDescription } from './site-description';

/** Whatever a guest's page is made from must be among these sources, or the page will go stale. */
@Injectable()
export class PageVersion {
  readonly current: () => Promise<string>;

  constructor(
    db: Database,
    library: Library,
    playbacks: Playbacks,
    topics: Topics,
    settings: Settings,
    site: SiteDescription,
  ) {
    this.current = recentRead(db, async () => {
      const sources = await Promise.all([
        library.revision(),
        playbacks.revision(),
        topics.revision(),
        settings.get(),
        site.get(),
      ]);
      // The footer has the year.
      const text = JSON.stringify([sources, new Date().getFullYear()]);
      return createHash('sha1').update(text).digest('base64url');
    });
  }
}
