import { join } from 'node:path';
import type { RequestHandler } from 'express';
import serveCompressed from 'express-static-gzip';

/** Names under assets hold a hash of their content. */
const CACHING = {
  assets: { maxAge: '1y', immutable: true },
  static: { maxAge: '1d' },
};

/** Serves each folder of the built web app, with the copies that the build has compressed. */
export function builtFiles(webDir: string): [path: string, serve: RequestHandler][] {
  return Object.entries(CACHING).map(([folder, caching]) => {
    const serve = serveCompressed(join(webDir, folder), {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic: { ...caching, index: false, redirect: false },
    });
    const serveOrPass: RequestHandler = (request, response, next) => {
      // The library would answer a garbled path itself, in plain text.
      if (!/^[\w./-]+$/.test(request.path)) {
        next();
        return;
      }
      serve(request, response, (error?: unknown) => {
        // What follows is a problem, not the compressed file.
        response.removeHeader('Content-Encoding');
        next(error);
      });
    };
    return [`/${folder}`, serveOrPass];
  });
}
