// The built `drillbook import`, beside a running site.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useSite } from '../support/site';

jest.setTimeout(180_000);
const site = useSite();

function importDrills(...args: string[]) {
  const command = ['dist/main.js', 'import', 'drills', 'test/fixtures/owner-sheet.csv', ...args];
  return new Promise<{ code: unknown; output: string }>((resolve) => {
    execFile(process.execPath, command, { env: site.env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}

it('previews and then imports a sheet with its folder of files', async () => {
  const folder = join(site.env.DATA_DIR, 'my drills');
  mkdirSync(join(folder, 'spring'), { recursive: true });
  for (const name of ['spring/Gate Dribbling.pdf', 'stray.pdf'])
    cpSync('samples/drills/passing-triangle/card.pdf', join(folder, name));
  for (const name of ['.DS_Store', 'coachs-rondo-4v1.png']) writeFileSync(join(folder, name), 'x');

  const preview = await importDrills('--files', folder, '--dry-run');
  expect(preview.output).toContain('3 to create, 0 to update, 0 unchanged, 1 skipped');
  expect(preview.output).toContain(
    '[2/3] spring/Gate Dribbling.pdf: would be attached to gate-dribbling',
  );
  await site.admin.get('/api/drills/gate-dribbling').expect(404);

  const done = await importDrills('--files', folder);
  expect(done.output).toContain('Files: 1 attached, 0 unchanged, 1 unmatched, 1 refused.');
  for (const { code, output } of [preview, done]) {
    expect(output).toContain('Row 8, Category: "Crosing"');
    expect(output).toContain('Missing files:\n  coachs-rondo-4v1: Coach’s Rondo.pdf\n\n');
    expect(output).toContain('Unmatched files:\n  stray.pdf: No drill');
    expect(output).toContain('Refused files:\n  coachs-rondo-4v1.png: This file is not');
    expect(code).toBe(1);
  }
  expect((await site.guest.get('/api/drills/gate-dribbling')).body.hasPdf).toBe(true);
});
