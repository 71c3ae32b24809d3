/** Where a tus upload begins. */
export const TRANSFERS_PATH = '/api/admin/uploads/resumable';

/** How long an upload can be resumed after its last piece. */
export const TRANSFER_DAYS = 3;
