// The same routes and components, built for the server to render pages with.
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { '@shared': folder('../src/shared'), '@': folder('src') } },
  define: {
    'process.env.NODE_ENV': '"production"',
    'typeof window': '"undefined"',
    localStorage: 'undefined',
  },
  // React and the rest are not installed with the package, so they go into the bundle.
  ssr: { noExternal: true },
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: 'src/render-page.tsx',
    outDir: 'dist/server',
    // Node keeps a script's text in memory. Names stay, for the log of a render that fails.
    minify: true,
    rolldownOptions: {
      output: {
        format: 'cjs',
        keepNames: true,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
});
