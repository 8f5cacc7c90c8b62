#!/usr/bin/env node

// src/cli/launch.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_vm = require("node:vm");

// src/core/paths.ts
var import_node_path = require("node:path");

// src/support/builtins.ts
function onFirstUse(name) {
  let loaded;
  return () => loaded ?? (loaded = require(name));
}
var childProcess = onFirstUse("node:child_process");
var nodeCrypto = onFirstUse("node:crypto");
var os = onFirstUse("node:os");
var url = onFirstUse("node:url");
var util = onFirstUse("node:util");
var homedir = () => os().homedir();

// src/core/paths.ts
var commandCacheFolder = (env) => import_node_path.join(xdgFolder(env, "XDG_CACHE_HOME", ".cache"), "opencode-companion");
function homeFolder(env) {
  return (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
}
function xdgFolder(env, variable, underHome) {
  const folder = env[variable];
  return folder && import_node_path.isAbsolute(folder) ? folder : import_node_path.join(homeFolder(env), underHome);
}

// src/support/build.ts
var BUILD = "49cecc001658";

// src/support/whole-file.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");

// src/support/random-hex.ts
var { random } = Math;
var randomHex = (digits) => Math.floor(random() * 16 ** digits).toString(16).padStart(digits, "0");

// src/support/whole-file.ts
function writeWhole(file, content, flush = false) {
  const draft = `${file}.${randomHex(12)}`;
  import_node_fs.mkdirSync(import_node_path2.dirname(file), { recursive: true, mode: 448 });
  try {
    import_node_fs.writeFileSync(draft, typeof content === "string" ? `${content}
` : content, { mode: 384, flush });
    import_node_fs.renameSync(draft, file);
  } catch (error) {
    import_node_fs.rmSync(draft, { force: true });
    throw error;
  }
}

// src/cli/launch.ts
var program = import_node_path3.join(module.path, "cli-main.cjs");
var words = process.argv.slice(2, 4).filter((word) => /^[a-z]+$/.test(word));
var cacheFile = () => import_node_path3.join(commandCacheFolder(process.env), ["code", ...words].join("-"));
var stamp = Buffer.from(JSON.stringify([BUILD, process.arch, process.versions]));
function ifPossible(work) {
  try {
    return work();
  } catch {
    return;
  }
}
function readCode() {
  const saved = import_node_fs2.readFileSync(cacheFile());
  const [copy, other] = [saved.subarray(0, saved.length / 2), saved.subarray(saved.length / 2)];
  return copy.equals(other) && copy.subarray(0, stamp.length).equals(stamp) ? copy.subarray(stamp.length) : undefined;
}
function saveCode(exitCode) {
  if (exitCode !== 0)
    return;
  const copy = [stamp, script.createCachedData()];
  ifPossible(() => writeWhole(cacheFile(), Buffer.concat([...copy, ...copy])));
}
var script = new import_node_vm.Script(import_node_fs2.readFileSync(program, "utf8"), { filename: program, cachedData: ifPossible(readCode) });
var isHelp = process.argv.some((word) => /^(?:help|--help|-h)$/.test(word));
if (script.cachedDataRejected !== false && !isHelp)
  process.on("exit", saveCode);
function importFile(file) {
  process.off("exit", saveCode);
  return import(file);
}
script.runInThisContext()(require, program, importFile);
