// Exports, commands and routes are all described as shapes: JSON Schema, with `parameters` and `returns`
// for a function and `arguments` for another library's generic type. What breaks a shape depends on its flow:
//   "in"    the user's program supplies it, so all that was accepted must still be;
//   "out"   the user's program receives it, so all that was there must still be;
//   "named" an exported type, which may go either way. It keeps its members; its uses settle the rest.
const REVERSED = { in: "out", out: "in", named: "named" };
const UPPER_LIMITS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];
const LOWER_LIMITS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];

/** The ways in which `now` breaks a program written against `released`. Each has a `shape`, and `definitions` for `$ref`. */
export function compareShapes(released, now, flow, place) {
  const underWay = [];

  function compare(before, after, flow, place) {
    // A recursive shape is sound if all else in it is.
    if (underWay.some((each) => each.before === before && each.after === after && each.flow === flow))
      return [];
    underWay.push({ before, after, flow });
    const olds = alternativesOf(before, released.definitions);
    const news = alternativesOf(after, now.definitions);
    const breaks = [
      ...olds.flatMap((old) => findAmong(old, news, flow, place)),
      ...(flow === "out" ? news : [])
        .filter((added) => !olds.some((old) => !old.type || covers(old.type, added.type)))
        .map((added) => `${place} may now be ${nameOf(added)}`),
    ];
    if (
      flow === "in" &&
      "default" in before &&
      JSON.stringify(before.default) !== JSON.stringify(after.default)
    ) {
      breaks.push(`${place} has another default`);
    }
    underWay.pop();
    return [...new Set(breaks)];
  }

  function findAmong(old, news, flow, place) {
    if (flow === "out" && [undefined, "null", "undefined"].includes(old.type)) return [];
    const attempts = news
      .filter(
        (each) =>
          !each.type || covers(each.type, old.type) || (flow === "out" && covers(old.type, each.type)),
      )
      .filter(
        (each) => !("const" in each) || each.const === old.const || (flow === "out" && !("const" in old)),
      )
      .map((each) => (each.type ? compareAlike(old, each, old.readOnly ? "out" : flow, place) : []));
    if (attempts.length === 0) return [`${place} can no longer be ${nameOf(old)}`];
    return attempts.sort((a, b) => a.length - b.length)[0];
  }

  function compareAlike(old, next, flow, place) {
    const inner = (key, innerFlow, suffix) =>
      isShape(old[key]) || isShape(next[key])
        ? compare(asShape(old[key]), asShape(next[key]), innerFlow, place + suffix)
        : [];
    return [
      ...Object.entries(old.properties ?? {}).flatMap(([name, shape]) =>
        Object.hasOwn(next.properties ?? {}, name)
          ? compare(shape, next.properties[name], flow, `${place}.${name}`)
          : [`${place}.${name} is gone`],
      ),
      ...(flow === "in" ? newDemands(old, next, place) : []),
      ...(flow === "out" ? (old.required ?? []) : [])
        .filter((name) => next.properties?.[name] && !next.required?.includes(name))
        .map((name) => `${place}.${name} may now be missing`),
      ...(old.additionalProperties ? inner("additionalProperties", flow, ".*") : []),
      ...inner("items", flow, "[]"),
      ...inner("arguments", flow, "<>"),
      ...inner("parameters", REVERSED[flow], "(…)"),
      ...(["void", "undefined"].includes(old.returns?.type) && flow === "out"
        ? []
        : inner("returns", flow, "()")),
    ];
  }

  return compare(released.shape, now.shape, flow, place);
}

function newDemands(old, next, place) {
  const stricter = [
    ...UPPER_LIMITS.filter((key) => next[key] < (old[key] ?? Infinity)),
    ...LOWER_LIMITS.filter((key) => next[key] > (old[key] ?? -Infinity)),
    ...["pattern", "format", "uniqueItems"].filter((key) => next[key] && next[key] !== old[key]),
    ...["additionalProperties"].filter((key) => next[key] === false && old[key] !== false),
  ];
  return [
    ...stricter.map((key) => `${place} has a stricter ${key}`),
    ...(next.required ?? [])
      .filter((name) => !old.required?.includes(name))
      .map((name) => `${place}.${name} is now required`),
  ];
}

/** A shape as a flat list of what it may be, each with at most one `type` and one `const`. */
function alternativesOf(shape, definitions) {
  if (shape.$ref) return alternativesOf(definitions[shape.$ref.split("/").at(-1)], definitions);
  const { enum: values, anyOf, oneOf, allOf, ...rest } = shape;
  if (allOf) throw new Error("allOf cannot be compared yet.");
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap((each) => alternativesOf(each, definitions));
  if (values) return values.map((value) => ({ type: value === null ? "null" : typeof value, const: value }));
  return [shape.type].flat().map((type) => ({ ...rest, type }));
}

const covers = (wide, narrow) => wide === narrow || (wide === "number" && narrow === "integer");
const isShape = (value) => typeof value === "object";
const asShape = (value) => (isShape(value) ? value : {});
const nameOf = (shape) => ("const" in shape ? JSON.stringify(shape.const) : (shape.type ?? "anything"));
