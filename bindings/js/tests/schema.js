// Prints TypeScript that compiles only if the package's types have what the schema of the replies lists.

import { readFileSync } from "node:fs";

const SCHEMAS = JSON.parse(readFileSync(process.argv[2])).$defs;

/** Where the package's own name is not the schema's. */
const NAMES = {
  UnitKind: 'own.Unit["kind"]',
  Status: 'own.Review["status"]',
  Move: "own.Edit",
  Record: "own.TextRecord",
  Fault: "own.InputError",
};

/** The package's types that have another shape, put back in that of the schema. */
const RESHAPED = {
  Verdict: "own.BatchVerdict",
  Unit: 'Omit<own.Unit, "kind"> & { unit: own.Unit["kind"] }',
  Conflict: 'Omit<own.Conflict, "unit"> & { unit: own.Unit["kind"]; index: own.Unit["index"] }',
  Review: `Omit<Extract<own.Review, { status: "mistaken" }>, "status"> & Pick<own.Review, "status">`,
  Record: `Omit<own.TextRecord, "board"> & {
    board?: Exclude<own.TextRecord["board"], own.Puzzle>;
    clues?: Extract<own.TextRecord["board"], own.Puzzle>["clues"];
  }`,
  // The other kinds are an UndecidedError, or never reach JavaScript.
  Fault: `Omit<own.InputError, keyof RangeError | "kind"> & {
    message: string;
    kind: own.ErrorKind | "undecided" | "stopped" | "io" | "internal";
  }`,
};
const PLAIN = { integer: "number", string: "string", boolean: "boolean", object: "own.Rules" };

const inCamelCase = (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const union = (words) => words.map((word) => JSON.stringify(word)).join(" | ");
const named = (name) => NAMES[name] ?? `own.${name}`;

/** The type of a value that is there. */
function typeOf(schema) {
  if (schema.$ref) return named(schema.$ref.replace("#/$defs/", ""));
  if (schema.anyOf) return typeOf(schema.anyOf[0]);
  if (schema.enum) return union(schema.enum);
  return schema.items ? `(${typeOf(schema.items)})[]` : PLAIN[schema.type];
}

function expect(name, found, listed) {
  console.log(`export const ${name}: Same<${found}, ${listed}> = true;`);
}

console.log('import type * as own from "validoku";');
console.log("type Same<A, B> = [A, B] extends [B, A] ? true : false;");
for (const [name, schema] of Object.entries(SCHEMAS)) {
  // A cell and a grid are only texts there.
  if (schema.type === "string") continue;
  const type = RESHAPED[name] ?? named(name);
  if (schema.enum) {
    expect(name, type, typeOf(schema));
    continue;
  }
  expect(name, `keyof (${type})`, union(Object.keys(schema.properties).map(inCamelCase)));
  for (const [key, property] of Object.entries(schema.properties)) {
    expect(`${name}_${key}`, `NonNullable<(${type})["${inCamelCase(key)}"]>`, typeOf(property));
  }
}
