import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Hands processes and folders to janitor.mjs. */
export class Cleanup {
  private readonly janitor = spawn(process.execPath, [join(__dirname, 'janitor.mjs')], {
    // Out of reach of Ctrl-C.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });

  /** With `group`, the child was spawned detached, and what it has started goes with it. */
  process(child: ChildProcess, { signal = 'SIGKILL', group = false } = {}) {
    const pid = group ? -child.pid! : child.pid;
    this.tell({ pid, signal });
    // The number may be given to another process afterwards.
    child.once('close', () => this.tell({ pid }));
  }

  folder(folder = mkdtempSync(join(tmpdir(), 'drillbook-faults-'))) {
    this.tell({ folder });
    return folder;
  }

  async now() {
    this.janitor.stdin.end();
    await once(this.janitor, 'exit');
  }

  private tell(message: object) {
    if (this.janitor.stdin.writable) this.janitor.stdin.write(`${JSON.stringify(message)}\n`);
  }
}
