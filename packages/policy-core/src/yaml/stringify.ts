import { Document, isScalar, visit } from "yaml";

/** Writes YAML as a person would: short lists and objects of plain values stay on one line. */
export function stringifyYaml(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  const isShort = (values: unknown[]): boolean =>
    values.every((value) => isScalar(value) && !String(value.value).includes("\n")) &&
    values.join(", ").length <= 60;
  visit(document, {
    Seq(_, node, parents) {
      node.flow = parents.length > 1 && isShort(node.items);
    },
    Map(_, node, parents) {
      // The entries of a top-level list, such as rules, keep a line for each key.
      node.flow = parents.length > 4 && isShort(node.items.map(({ value }) => value));
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: true });
}
