import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ProblemDto } from './problem.dto';

const REFUSALS: Record<string, Pick<ProblemDto, 'status' | 'code' | 'detail'>> = {
  HPE_HEADER_OVERFLOW: {
    status: 431,
    code: 'too_large',
    detail: `The address and headers together are over ${maxHeaderSize / 1024} KB. Shorten the address, or clear this site's cookies.`,
  },
  ERR_HTTP_REQUEST_TIMEOUT: {
    status: 408,
    code: 'bad_request',
    detail: 'The request took too long to arrive.',
  },
};
const NOT_HTTP = { status: 400, code: 'bad_request', detail: 'The request is not valid HTTP.' };

/** Answers what Node's parser refuses, which never reaches Express and would get no body. */
export function answerClientError({ code = '' }: NodeJS.ErrnoException, socket: Duplex): void {
  // As Node does: an answer that has begun must not have another written into it.
  const { _httpMessage: current } = socket as { _httpMessage?: { headersSent: boolean } | null };
  if (socket.writable && !current?.headersSent) {
    const refusal = REFUSALS[code] ?? NOT_HTTP;
    const title = STATUS_CODES[refusal.status] ?? 'Error';
    const body = JSON.stringify({ type: 'about:blank', title, ...refusal });
    socket.write(
      `HTTP/1.1 ${refusal.status} ${title}\r\nConnection: close\r\nContent-Type: application/problem+json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
  }
  socket.destroy();
}
