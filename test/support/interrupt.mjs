// Loaded into a command with --import, to signal it at an exact step. INTERRUPT is, for example,
// "SIGKILL createWriteStream /files/ 2": just before the second stored file is written.
import fs from 'node:fs';

const [signal, step, pathPart, times] = process.env.INTERRUPT.split(' ');
const owner = step === 'createWriteStream' ? fs : fs.promises;
const original = owner[step];
let seen = 0;

owner[step] = (path, ...rest) => {
  if (String(path).includes(pathPart) && ++seen === Number(times)) {
    fs.writeSync(1, 'Interrupted\n');
    process.kill(process.pid, signal);
  }
  return original(path, ...rest);
};
