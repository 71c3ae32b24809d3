type Request = { path?: string; body?: object; file?: string; headers?: object };
export type Row = [statuses: number[], prepare?: (context) => Request | Promise<Request>];

export const anyone = (status: number) => [status, status, status, status];
export const members = (status: number) => [401, status, status, status];
export const pros = (status: number) => [401, 403, status, status];
export const admins = (status: number) => [401, 403, 403, status];

export const at = (path: string, body?: object) => () => ({ path, body });
export const sending = (body: object) => () => ({ body });

export const deadToken = { token: 'not-a-token' };

export const words = { subject: 'Hello', body: 'Some words.', button: 'Open' };
