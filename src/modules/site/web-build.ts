import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config';

type Manifest = Record<
  string,
  { file: string; imports?: string[]; dynamicImports?: string[] } | undefined
>;

const HEADING_FONT = /-latin-basic-.*\.woff2$/;

export interface BuiltPage {
  template: string;
  /** The scripts that the route needs and the template doesn't name. */
  scripts: string[];
  fonts: string[];
}

/** Reads the built web app: its one document, and Vite's list of which file needs which. */
@Injectable()
export class WebBuild {
  private built?: { template: string; manifest: Manifest; fonts: string[] };

  constructor(private readonly config: Config) {}

  /** `route` is the name of a file in web/src/app/routes. */
  async page(route: string | undefined): Promise<BuiltPage> {
    const { template, manifest, fonts } = (this.built ??= await this.read());
    // The document's own script does little but import the app.
    const app = manifest['index.html']?.dynamicImports ?? [];
    const needed = new Set([...app, ...(route ? [`src/app/routes/${route}.tsx`] : [])]);
    for (const source of needed) manifest[source]?.imports?.forEach((it) => needed.add(it));
    const scripts = [...needed]
      .flatMap((source) => manifest[source]?.file ?? [])
      .filter((file) => !template.includes(file))
      .map((file) => `/${file}`);
    return { template, scripts, fonts };
  }

  private async read(): Promise<NonNullable<WebBuild['built']>> {
    const read = (name: string): Promise<string> =>
      readFile(join(this.config.webDir, name), 'utf8');
    // WEB_DIR may name a build without one, which only starts more slowly.
    const manifest = JSON.parse(await read('.vite/manifest.json').catch(() => '{}')) as Manifest;
    const fonts = Object.values(manifest).flatMap((it) =>
      it && HEADING_FONT.test(it.file) ? `/${it.file}` : [],
    );
    return { template: await read('index.html'), manifest, fonts };
  }
}
