import { request } from 'node:http';

export interface Answer {
  /** What the request was for, such as 'favorite'. */
  kind: string;
  status: number | 'no answer' | 'hung';
  sentAt: number;
  ms: number;
  retryAfter?: string | null;
}

interface Options {
  token?: string;
  json?: object;
  body?: string | FormData;
  headers?: Record<string, string>;
}

const HUNG_AFTER = 40_000;

export const isSuccess = ({ status }: Answer) => Number(status) < 300;

/** Talks to the site, and keeps a record of every answer. */
export class Client {
  readonly answers: Answer[] = [];
  readonly inFlight = new Set<Promise<unknown>>();

  constructor(readonly url: string) {}

  /** Resolves to null unless the site acknowledged the request. */
  async try(kind: string, method: string, path: string, options: Options = {}) {
    const sending = this.send(method, path, options);
    this.inFlight.add(sending);
    const { body, ...answer } = await sending;
    this.inFlight.delete(sending);
    this.answers.push({ kind, ...answer });
    return Number(answer.status) < 300 ? { body } : null;
  }

  /** For what is not part of the load. Resolves to the body. */
  async must(method: string, path: string, options: Options = {}) {
    const { status, body } = await this.send(method, path, options);
    if (Number(status) < 300) return body;
    throw new Error(`${method} ${path} got ${status}: ${JSON.stringify(body)}`);
  }

  async send(method: string, path: string, { token, json, body, headers }: Options = {}) {
    const sentAt = performance.now();
    const timed = (answer) => ({ ...answer, sentAt, ms: Math.round(performance.now() - sentAt) });
    try {
      const response = await fetch(new URL(path, this.url), {
        method,
        body: json ? JSON.stringify(json) : body,
        headers: {
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(json && { 'Content-Type': 'application/json' }),
          ...headers,
        },
        signal: AbortSignal.timeout(HUNG_AFTER),
      });
      const bytes = Buffer.from(await response.arrayBuffer());
      const isJson = response.headers.get('Content-Type')?.includes('json');
      return timed({
        status: response.status,
        retryAfter: response.headers.get('Retry-After'),
        body: isJson ? JSON.parse(bytes.toString()) : bytes,
      });
    } catch (error) {
      return timed({ status: (error as Error).name === 'TimeoutError' ? 'hung' : 'no answer' });
    }
  }

  /** Sends the first half of a video, and leaves the rest to the caller. */
  halfAnUpload(token: string, video: Buffer) {
    const form = Buffer.concat([
      Buffer.from(
        `--edge\r\nContent-Disposition: form-data; name="file"; filename="a.mp4"\r\n\r\n`,
      ),
      video,
      Buffer.from('\r\n--edge--\r\n'),
    ]);
    const upload = request(`${this.url}/api/admin/uploads?kind=video`, {
      method: 'POST',
      agent: false,
      headers: {
        Authorization: `Bearer ${token}`,
        'Content-Type': 'multipart/form-data; boundary=edge',
        'Content-Length': form.length,
      },
    });
    const status = new Promise((resolve) => {
      upload.on('response', (response) => resolve(response.resume().statusCode));
      upload.on('error', () => resolve('no answer'));
    });
    const half = form.length >> 1;
    upload.write(form.subarray(0, half));
    return {
      cutOff: () => void upload.destroy(),
      finish: () => (upload.end(form.subarray(half)), status),
    };
  }
}
