import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const fromRoot = (path: string) => join(__dirname, '../../..', path);

const withoutStyles = {
  name: 'without-styles',
  enforce: 'pre',
  load: (id) => (id.endsWith('.css') ? '' : null),
};

/** Radix gives a name to every handler that it makes in a render. That is slow, and only labels it. */
const withoutRenaming = {
  name: 'without-renaming',
  transform: {
    filter: { id: /@radix-ui/ },
    handler: (code) => code.replace(/^var __name = .*$/m, 'var __name = (target) => target;'),
  },
};

async function bundle() {
  const { build } = await import('vite');
  const [{ output }] = await build({
    configFile: false,
    root: fromRoot('web'),
    logLevel: 'error',
    plugins: [withoutStyles, withoutRenaming],
    resolve: { alias: { '@shared': fromRoot('src/shared'), '@': fromRoot('web/src') } },
    // Jest sets NODE_ENV to "test", which would bring React's slow development build.
    oxc: { jsx: { development: false } },
    define: {
      'process.env.NODE_ENV': '"production"',
      // jsdom can't load another page, and its `location` can't be replaced.
      'window.location.assign': 'window.loadPage',
      'window.location.reload': 'window.loadPage',
    },
    build: {
      write: false,
      minify: false,
      target: 'esnext',
      lib: { entry: 'src/main.tsx', formats: ['iife'], name: 'app' },
    },
  });
  return output[0].code;
}

/** The web app's source as one script, which each window runs afresh. A run's workers share it. */
export async function bundleApp() {
  const file = join(process.env.TEST_FOLDER!, 'web-app.js');
  if (!existsSync(file)) {
    writeFileSync(`${file}.${process.pid}`, await bundle());
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file, 'utf8');
}
