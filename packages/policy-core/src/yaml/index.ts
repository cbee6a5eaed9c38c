export { parsePolicy, parseYaml, type YamlFile } from "./parse.js";
export { stringifyYaml } from "./stringify.js";
