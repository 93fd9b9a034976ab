// A `node --require` preload that steps in before the program's changes to files.
//   KILL_AT=N            SIGKILL before the Nth change
//   BEFORE=CALL:ENDING   before the first such call on a path with that ending, write TEXT to the file WRITE, or SIGKILL
//   HOSTNAME_IS=NAME     pass for another machine
const fs = require("node:fs");
const { KILL_AT, BEFORE = "", WRITE, TEXT, HOSTNAME_IS } = process.env;
const [awaited, ending] = BEFORE.split(":");
let changes = 0;
let hasWritten = false;

function watch(owner, name) {
  const original = owner[name];
  owner[name] = (...args) => {
    if (++changes === Number(KILL_AT)) process.kill(process.pid, "SIGKILL");
    if (!hasWritten && name === awaited && args.some((path) => String(path).endsWith(ending))) {
      hasWritten = true;
      if (WRITE) fs.writeFileSync(WRITE, TEXT);
      else process.kill(process.pid, "SIGKILL");
    }
    return original(...args);
  };
}

if (HOSTNAME_IS) require("node:os").hostname = () => HOSTNAME_IS;
for (const name of ["linkSync", "renameSync", "rmSync", "unlinkSync"]) watch(fs, name);
require("node:module").syncBuiltinESMExports();
