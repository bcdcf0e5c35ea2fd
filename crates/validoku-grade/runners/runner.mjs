// Loads a JavaScript file, and lists and calls its functions. src/program/log.rs has the protocol.

import { spawnSync } from "node:child_process";
import { openSync, readFileSync, writeSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect, isDeepStrictEqual } from "node:util";
import vm from "node:vm";

/**
 * A function. A method has a `key`, and an `owner` that takes its constructor's arguments.
 * @typedef {{ name: string, code: any, key?: string, owner?: (...given: unknown[]) => any }} Member
 */

const LONGEST_TEXT = 2000;

const [folder = "", file = ""] = process.argv.splice(2);
const shown = basename(file);
const require = createRequire(file);
const log = openSync(join(folder, "log"), "a");
const source = readFileSync(join(folder, "source"), "utf8").replace(/^#!/, "//");
const nextCall = process.env.VALIDOKU_NEXT_CALL;
const exit = process.exit.bind(process);

/** @param {unknown} event */
function tell(event) {
  // Half of a surrogate pair is not Unicode.
  const whole = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Cs}/gu, "?") : value;
  writeSync(log, `${JSON.stringify(event, whole)}\n`);
}

/** @param {string} why */
function refuse(why) {
  tell({ refused: why.split("\n    at ")[0] });
  return exit(0);
}

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Error)) return { error: inspect(error).slice(0, LONGEST_TEXT) };
  const line = Number.parseInt(error.stack?.split(`${file}:`)[1] ?? "", 10);
  return { error: String(error).slice(0, LONGEST_TEXT), line: line || null };
}

/** @type {<T>(action: () => T) => T | undefined} */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {unknown} value As short JSON, or else the start of its text. */
function plain(value) {
  const text = attempt(() => JSON.stringify(value ?? null));
  const isShort = text && text.length <= LONGEST_TEXT;
  return isShort ? JSON.parse(text) : inspect(value).slice(0, LONGEST_TEXT);
}

// Only code inside the file can see its top-level names. This goes first, so that it has run even
// if a later line throws, and on the first line, so that the lines keep their numbers.
/** @type {{ run: (code: string) => any, board?: unknown }} */
const scope = { run: () => undefined };
Object.assign(globalThis, { validokuScope: scope });
// Strict code is the code that may have no `with`.
const isStrict = !attempt(() => vm.compileFunction(`${source}\n;with ({});`));
const opened = `${isStrict ? '"use strict";' : ""}validokuScope.run = (_) => eval(_);${source}`;
const exported = { exports: {} };

/** @type {unknown} The first thing to go wrong as the file loads. */
let stumble;

/** @type {(onCall?: () => void) => any} An object that has every member, and does nothing. */
function standIn(onCall) {
  /** @type {Record<string | symbol, unknown>} */
  const special = { __proto__: null, [Symbol.toPrimitive]: () => "", firstChild: false };
  return new Proxy(class {}, {
    get: (target, key) =>
      key === "then" ? undefined : (special[key] ?? Reflect.get(target, key) ?? standIn(onCall)),
    set: () => true,
    apply: () => onCall?.() ?? standIn(),
    construct: () => onCall?.() ?? standIn(),
  });
}

/** @param {string} name A package that is missing matters only if the function uses it. */
function requireIfThere(name) {
  if (attempt(() => require.resolve(name))) return require(name);
  stumble ??= describe(new Error(`Cannot find module '${name}'`));
  return standIn(() => {
    throw new ReferenceError(`${name} is not installed`);
  });
}

/** @param {string} specifier */
async function link(specifier) {
  const url = isBuiltin(specifier) ? specifier : pathToFileURL(require.resolve(specifier)).href;
  const library = await import(url);
  return new vm.SyntheticModule(Object.keys(library), function () {
    for (const [name, value] of Object.entries(library)) this.setExport(name, value);
  });
}

async function runAsModule() {
  let module;
  try {
    module = new vm.SourceTextModule(opened, {
      identifier: file,
      initializeImportMeta: (meta) => Object.assign(meta, { url: pathToFileURL(file).href }),
    });
    await module.link(link);
  } catch (error) {
    // Only a whole run of Node says where a module's syntax is at fault.
    const check = ["--input-type=module", "--check"];
    const { stderr } = spawnSync(process.execPath, check, { input: source, encoding: "utf8" });
    return refuse(stderr.replace("[stdin]", () => shown) || String(error));
  }
  await module.evaluate();
  exported.exports = module.namespace;
}

async function run() {
  if (/\.mjs$/i.test(file)) return runAsModule();
  // The file may declare these names itself, so they are an outer scope and not parameters.
  const ownRequire = Object.assign(requireIfThere, require);
  const page = { document: standIn(), alert: standIn(), $: standIn() };
  const outer = { ...page, require: ownRequire, module: exported, exports: exported.exports };
  const contextExtensions = [{ ...outer, __filename: file, __dirname: dirname(file) }];
  try {
    vm.compileFunction(source, [], { filename: shown });
  } catch (error) {
    const { message, stack = message } = /** @type {Error} */ (error);
    return /import|export|await/.test(message) ? runAsModule() : refuse(stack);
  }
  vm.compileFunction(opened, [], { filename: file, contextExtensions })();
}

/** @type {(name: string, value: any) => Member[]} */
function membersOf(name, value) {
  /** @type {(holder: any, owner: Member["owner"]) => Member[]} */
  const methods = (holder, owner) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder ?? {})).map(([key, method]) => ({
      name: name ? `${name}.${key}` : key,
      code: method.value,
      key,
      owner,
    }));
  if (typeof value !== "function") return methods(value, () => value);
  const create = (/** @type {unknown[]} */ ...given) => new value(...given);
  const text = String(value);
  const isFactory = /^[A-Z]/.test(name) && /\breturn *\{/.test(text);
  // Only an object has the functions that are fields of its class.
  const isClass = /^class\b|\bthis\.\w+ *= *(function|\()/.test(text) || isFactory;
  const object = isClass && source.includes(text) ? attempt(create) : undefined;
  return [
    { name: name || value.name || "exports", code: value },
    ...methods(value, () => value),
    ...methods(value.prototype, create),
    ...methods(object, create),
  ];
}

/** The file's own functions, each under the first name that it has. */
function findFunctions() {
  // Most words are not top-level names.
  const declared = wordsOf(source).flatMap(
    (name) => attempt(() => membersOf(name, scope.run(name))) ?? [],
  );
  const all = [...declared, ...membersOf("", exported.exports)].filter(({ code }) => {
    const text = typeof code === "function" && String(code);
    return text && source.includes(text) && !/^class\b/.test(text);
  });
  // Shorter names first, so that `check` is not known as `exports.check`.
  all.sort((a, b) => a.name.split(".").length - b.name.split(".").length);
  return all.filter((one, index) => all.findIndex(({ code }) => code === one.code) === index);
}

/** @param {string} text */
function wordsOf(text) {
  return [...new Set(text.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu))];
}

/** @param {Member} member */
function listing({ name, code, key }) {
  const [, bare, listed] = /^([\w$]+)\s*=>|\(([^)]*)/.exec(String(code)) ?? [];
  const names = (bare ?? listed ?? "").replace(/[[{].*?[\]}]/gs, "_").match(/[^,\s][^,]*/g) ?? [];
  // The length leaves out the parameters that have a default.
  const needed = names.slice(0, code.length || 1);
  return {
    name,
    parameters: needed.map((text) => ({ name: wordsOf(text)[0] ?? "" })),
    holders: (key ? ["new"] : grids).map((holder) => ({ name: holder })),
    uses: wordsOf(String(code)),
  };
}

/** @type {(member: Member, holder: string | null, board: unknown[]) => any} */
function findOwner({ owner }, holder, board) {
  if (owner && holder === "new") return owner(board);
  if (owner) return Object.assign(owner(), holder ? { [holder]: board } : {});
  // A holder may be a guess from a name, which must not replace a function such as `showBoard`.
  if (!holder || scope.run(`typeof ${holder}`) === "function") return;
  scope.board = board;
  // A constant cannot be given another array, but its array can be given other rows.
  if (!attempt(() => scope.run(`${holder} = validokuScope.board`))) {
    scope.run(holder).splice(0, Infinity, ...board);
  }
}

/** @param {string} line */
async function answer(line) {
  const [name, holder, board, given, wantsFields] = JSON.parse(line);
  const member = /** @type {Member} */ (members.find((each) => each.name === name));
  let owner;
  try {
    owner = findOwner(member, holder, board);
  } catch (error) {
    return { unfit: describe(error) };
  }
  try {
    const values = given.map((/** @type {unknown} */ each) => (each === "board" ? board : each));
    const result = await (member.key ? owner[member.key] : member.code).apply(owner, values);
    const changed = isDeepStrictEqual(board, JSON.parse(line)[2]) ? null : plain(board);
    const fields = wantsFields ? Object.values(owner ?? {}).filter(Array.isArray) : [];
    return { ran: { returned: plain(result), changed, fields: fields.map(plain) } };
  } catch (error) {
    return { threw: describe(error) };
  }
}

process.exit = (code) => {
  throw new Error(`process.exit(${code ?? ""}) was called`);
};
// A demonstration that the file starts may fail later, which says nothing of its function.
process.on("uncaughtException", () => {});

await run().catch((error) => {
  stumble ??= describe(error);
});
const members = findFunctions();
const grids = wordsOf(source).filter((word) => attempt(() => scope.run(word)[8].length === 9));
tell({ loaded: { functions: members.map(listing), stumble } });
for (const line of readFileSync(join(folder, "calls"), "utf8").match(/.+/g) ?? []) {
  if (nextCall) process.stdout.write(`${nextCall}\n`);
  tell({ outcome: await answer(line) });
}
exit(0);
