import ts from "typescript";

const { TypeFlags, SymbolFlags, SignatureKind } = ts;

/** Users pass these back but never write one, so a new member is no new demand on them. */
const MADE_BY_THE_LIBRARY = ["Policy", "ToolPolicy"];
/** Generated from the OpenAPI document, which has a check of its own. */
const CHECKED_ELSEWHERE = ["paths", "Client", "Query", "Reply", "RequestBody"];

const objectOf = (members) => ({
  type: "object",
  properties: Object.fromEntries(members.map(({ name, shape }) => [name, shape])),
  required: members.filter(({ optional }) => !optional).map(({ name }) => name),
});

/** Turns TypeScript's types into shapes. The `named` types, and recursive ones, are kept once in `definitions`. */
export function createShaper(program, named) {
  const checker = program.getTypeChecker();
  const definitions = {};
  const names = new Map();
  const underWay = new Set();

  function giveName(type, wanted) {
    const isTaken = [...names.values()].includes(wanted);
    names.set(type, isTaken ? `${wanted}${names.size}` : wanted);
  }
  for (const { type, name } of named) {
    if (!names.has(type) && !type.intrinsicName) giveName(type, name);
  }

  function shapeOf(type) {
    if (underWay.has(type) && !names.has(type)) giveName(type, "Recursive");
    if (!underWay.has(type) && !definitions[names.get(type)]) {
      underWay.add(type);
      const shape = CHECKED_ELSEWHERE.includes(names.get(type)) ? { type: names.get(type) } : spellOut(type);
      underWay.delete(type);
      if (!names.has(type)) return shape;
      const isHandle = MADE_BY_THE_LIBRARY.includes(names.get(type));
      definitions[names.get(type)] = isHandle ? { ...shape, readOnly: true } : shape;
    }
    return { $ref: names.get(type) };
  }

  function spellOut(type) {
    if (type.flags & (TypeFlags.Any | TypeFlags.Unknown)) return {};
    if (type.flags & TypeFlags.BooleanLiteral) return { enum: [type.intrinsicName === "true"] };
    if (type.intrinsicName) return { type: type.intrinsicName };
    if (type.isLiteral()) return { enum: [type.value] };
    if (type.isUnion()) return unionOf(type.types);
    if (type.flags & TypeFlags.Instantiable) {
      const constraint = checker.getBaseConstraintOfType(type);
      return constraint && constraint !== type ? shapeOf(constraint) : {};
    }
    if (checker.isArrayLikeType(type)) {
      return { type: "array", items: shapeOf(type.getNumberIndexType() ?? checker.getUnknownType()) };
    }
    // A TypeBox schema is described by the data that it admits.
    if (type.getProperty("static") && type.getProperty("params")) {
      return { type: "schema", arguments: shapeOf(checker.getTypeOfSymbol(type.getProperty("static"))) };
    }
    if (isForeign(type.symbol, SymbolFlags.Interface | SymbolFlags.Class)) {
      const [first] = type.target ? checker.getTypeArguments(type) : [];
      const isGeneric = type.target?.typeParameters?.length > 0;
      return { type: type.symbol.name, ...(isGeneric && { arguments: shapeOf(first) }) };
    }

    const signatures = [SignatureKind.Call, SignatureKind.Construct].flatMap((kind) =>
      checker.getSignaturesOfType(type, kind),
    );
    if (signatures.length > 1) return { anyOf: signatures.map(functionOf) };
    if (signatures.length === 1) return functionOf(signatures[0]);

    const members = type.getProperties().filter(({ name }) => !/^(__@|#)/.test(name));
    const values = type.getStringIndexType();
    return {
      ...objectOf(members.map((each) => memberOf(each.name, each, each.flags & SymbolFlags.Optional))),
      ...(values && { additionalProperties: shapeOf(values) }),
    };
  }

  function isForeign(symbol, kinds) {
    return (
      Boolean(symbol?.flags & kinds) &&
      symbol.declarations[0].getSourceFile().fileName.includes("/node_modules/")
    );
  }

  function unionOf(types) {
    const shapes = types.map(shapeOf);
    const values = shapes.flatMap((shape) => shape.enum ?? []);
    const anyOf = [
      ...(values.length > 0 ? [{ enum: values }] : []),
      ...shapes.filter((shape) => !shape.enum),
    ];
    return anyOf.length === 1 ? anyOf[0] : { anyOf };
  }

  function memberOf(name, symbol, optional) {
    const type = checker.getTypeOfSymbol(symbol);
    if (!optional || !type.isUnion()) return { name, optional, shape: shapeOf(type) };
    const mayBeNull = type.types.some(({ flags }) => flags & TypeFlags.Null);
    const present = type.types.filter(({ flags }) => !(flags & TypeFlags.Undefined));
    return { name, optional, shape: mayBeNull ? unionOf(present) : shapeOf(type.getNonNullableType()) };
  }

  function functionOf(signature) {
    const parameters = signature.parameters.map((symbol, index) =>
      memberOf(`${index + 1}`, symbol, index >= signature.minArgumentCount),
    );
    return {
      type: "function",
      parameters: objectOf(parameters),
      returns: shapeOf(signature.getReturnType()),
    };
  }

  return { shapeOf, definitions };
}
