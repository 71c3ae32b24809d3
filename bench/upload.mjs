import { once } from 'node:events';
import { openAsBlob } from 'node:fs';
import { request } from 'node:http';
import { basename } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

/** Not with fetch, which gives up on an answer after five minutes. */
export async function upload(url, headers, path) {
  const form = new FormData();
  form.set('file', await openAsBlob(path), basename(path));
  const encoded = new Response(form);
  const type = { 'Content-Type': encoded.headers.get('Content-Type') };
  const sending = request(url, { method: 'POST', headers: { ...headers, ...type } });
  const [[response]] = await Promise.all([
    once(sending, 'response'),
    pipeline(encoded.body, sending),
  ]);
  const body = await json(response);
  if (response.statusCode >= 300) throw new Error(`${url} answered ${JSON.stringify(body)}`);
  return body;
}
