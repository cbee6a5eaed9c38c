// Writes the JSON Schemas for editors from the built package.
import { writeFileSync } from "node:fs";
import { policyFileSchema, policyTestFileSchema } from "../dist/schemas.js";

const write = (name, schema) =>
  writeFileSync(new URL(`../${name}`, import.meta.url), JSON.stringify(schema, null, 2));

write("policy.schema.json", policyFileSchema());
write("policy-tests.schema.json", policyTestFileSchema());
