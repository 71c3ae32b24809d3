import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** These, and what they import, are all the code that the service worker stores. */
const NEEDED_OFFLINE = [
  'app/routes/match-live.tsx',
  'app/routes/offline.tsx',
  'app/routes/field.tsx',
  'app/routes/field-run.tsx',
  'app/routes/match.tsx',
  'app/routes/matches.tsx',
  'app/routes/match-day.tsx',
  'app/coach-home.tsx',
  'app/team-upkeep.tsx',
  'app/layout/mobile-navigation.tsx',
  'app/layout/user-menu.tsx',
  'features/diagram/full-screen.tsx',
  'features/offline/offline-maintenance.tsx',
  'features/offline/offline-store.ts',
  'features/offline/queue-at-sign-out.ts',
  'features/offline/queued-writes.ts',
  'features/own-drills/confirm-sign-out.ts',
];
const STYLES_AND_FONTS = /\.css$|-latin-.*\.woff2$/;

/** Builds the service worker, with the list of files that it stores. */
export function offlineBuild(): PluginOption {
  const needed = new Set<string>();

  const listFiles: Plugin = {
    name: 'offline-files',
    apply: 'build',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const add = (name: string): void => {
        if (needed.has(name)) return;
        needed.add(name);
        chunks.find(({ fileName }) => fileName === name)?.imports.forEach(add);
      };
      needed.clear();
      for (const source of ['boot.ts', 'main.tsx', ...NEEDED_OFFLINE]) {
        const holders = chunks.filter(({ moduleIds, facadeModuleId }) =>
          [facadeModuleId, ...moduleIds].some((id) => id?.endsWith(`/src/${source}`)),
        );
        if (holders.length === 0) this.error(`${source} is needed offline, but was not built.`);
        for (const { fileName } of holders) add(fileName);
      }
      for (const name of Object.keys(bundle)) if (STYLES_AND_FONTS.test(name)) add(name);

      // The page without the server's tags. Named by its content, it always matches its scripts.
      const page = bundle['index.html'];
      if (page?.type !== 'asset') this.error('index.html was not built.');
      const source = String(page.source).replace('<html', '<html data-fallback');
      add(this.getFileName(this.emitFile({ type: 'asset', name: 'shell.html', source })));
      add('static/icon.svg');
    },
  };

  return [
    listFiles,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'service-worker.ts',
      // The server writes the manifest, and the app registers the worker when it is first needed.
      manifest: false,
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['assets/*', 'static/*'],
        manifestTransforms: [(files) => ({ manifest: files.filter(({ url }) => needed.has(url)) })],
      },
    }),
  ];
}
