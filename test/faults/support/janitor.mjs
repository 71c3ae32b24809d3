// Is told what a test has started and made, and clears it away when its input ends. That happens
// however the test's process goes, kill -9 included.
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const signals = new Map();
const folders = [];

for await (const line of createInterface({ input: process.stdin })) {
  const { pid, signal, folder } = JSON.parse(line);
  if (folder) folders.push(folder);
  else if (signal) signals.set(pid, signal);
  else signals.delete(pid);
}
for (const [pid, signal] of signals) {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}
await sleep(500);
for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
