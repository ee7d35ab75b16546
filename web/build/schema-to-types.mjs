// Reads a JSON Schema on standard input and prints its TypeScript types.

import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const schema = await json(process.stdin);
const types = await compile(schema, schema.title, {
  additionalProperties: false,
  bannerComment: "// Generated from the Python types by scripts/generate_types.py. Do not edit.",
  style: { printWidth: 100 },
});
process.stdout.write(types);
