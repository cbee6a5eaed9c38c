import type { PolicyDocument } from "@rulebench/policy-core";
import { stringifyYaml } from "@rulebench/policy-core/yaml";
import { downloadText } from "../ui/index.js";

export function exportPolicy(policy: PolicyDocument, name: string): void {
  downloadText(`${name}.yaml`, stringifyYaml(policy));
}
