export { BillingSandbox, type SandboxOptions } from './billing-sandbox';
export { SANDBOX_PRICES } from './prices';
