import type { Response } from 'express';

/** A page holds its viewer's data, and a renamed drill may get its old address back. */
export function setPageHeaders(response: Response): void {
  response.setHeader('Cache-Control', 'private, no-cache');
  response.setHeader('Vary', 'Accept-Encoding, Accept-Language');
}
