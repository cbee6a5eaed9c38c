// Writes policy.schema.json from the built package.
import { writeFileSync } from "node:fs";
import { policyFileSchema } from "../dist/schemas.js";

writeFileSync(new URL("../policy.schema.json", import.meta.url), JSON.stringify(policyFileSchema(), null, 2));
