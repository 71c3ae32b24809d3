import { randomBytes } from 'node:crypto';

export const TRANSFERS = '/api/admin/uploads/resumable';
export const TUS = { 'Tus-Resumable': '1.0.0' };

/** Passes for an MP4 until something tries to decode it. No two are alike. */
export function fakeVideo(bytes = 200) {
  const start = Buffer.from('\0\0\0\x18ftypisom\0\0\0\0isommp41');
  return Buffer.concat([start, randomBytes(bytes - start.length)]);
}

export function patchHeaders(offset: number) {
  return {
    ...TUS,
    'Upload-Offset': String(offset),
    'Content-Type': 'application/offset+octet-stream',
  };
}

/** Resolves to the upload's address. */
export async function beginTransfer(client, bytes: number, name = 'clip.mp4'): Promise<string> {
  const metadata = `filename ${Buffer.from(name).toString('base64')}`;
  const { headers } = await client
    .post(TRANSFERS)
    .set({ ...TUS, 'Upload-Length': String(bytes), 'Upload-Metadata': metadata })
    .expect(201);
  return headers.location;
}

export function sendPart(client, path: string, offset: number, content: Buffer) {
  return client.patch(path).set(patchHeaders(offset)).set('Connection', 'keep-alive').send(content);
}

export async function offsetOf(client, path: string) {
  return Number((await client.head(path).set(TUS).expect(200)).headers['upload-offset']);
}
