import { readFileSync } from "node:fs";
import { EACH, formatPath } from "@rulebench/policy-core";
import { fingerprintsOf, mask, maskTogether, repeatFinder } from "@rulebench/policy-core/secrets";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";

const X = "hunter2-x9";
const masked = (value) => JSON.parse(JSON.stringify(value).replaceAll(X, "[masked]"));

test.each([
  ..."pwd pass DB_PASS STRIPE_KEY credit_card apiKey APIKey X-Auth-Token PGPASSWORD password2 SecretString client_secret API_KEY_PROD cvv seed_phrase"
    .split(" ")
    .map((key) => ({ [key]: X })),
  { headers: [["Authorization", X]] },
  { rawHeaders: ["Host", "example.com", "X-Api-Key", X] },
  { Name: "DB_PASSWORD", Value: X },
  { ParameterKey: "DbPassword", ParameterValue: X },
  { Name: "/prod/db", Type: "SecureString", Value: X },
  { element: "Password input field", text: X },
  { op: "replace", path: "/user/password", value: X },
  { auth: { username: "mina", password: X } },
  { args: ["login", "--password", X, "--force"] },
  { command: "mysql", args: ["-u", "root", `-p${X}`] },
  { argv: ["curl", "-u", `mina:${X}`] },
  { columns: ["id", "password", "role"], rows: [[1, X, "admin"]] },
  {
    values: [
      ["user", "password"],
      ["mina", X],
    ],
  },
])("the secret in %j is masked, also when it is sent as JSON text", (value) => {
  expect(mask(value).value).toEqual(masked(value));
  expect(mask({ body: JSON.stringify(value, null, 1) })).toEqual({
    value: { body: JSON.stringify(masked(value), null, 1) },
    changed: [["body"]],
  });
  expect(mask(masked(value)).changed).toEqual([]);
});

test("ordinary values are given back untouched", () => {
  const value = {
    sort_key: "USER#2024a1b2c3d4e5f6",
    key: "550e8400-e29b-41d4-a716-446655440000",
    max_tokens: 500,
    tokens: ["Hello", "world"],
    token_type: "Bearer",
    next_page_token: "eyJvZmZzZXQiOjUwfQ.eyJhIjoxfQ.c2lnbmF0dXJl",
    NextToken: "q7Zp2LmX9vKd4RtB8wNc",
    order_id: "4242424242424242",
    session_id: "q7Zp2LmX9vKd4RtB8wNc",
    secret_name: "prod/db",
    has_password: true,
    password: "",
    pwd: "/home/mina/app",
    boarding_pass: "HAT069-12A",
    credit_card_4421486: { brand: "visa", last_four: "7447" },
    fields: ["password", "email"],
    properties: { api_key: { type: "string", description: "Your key." } },
    body: '{ "n": 9007199254740993, "a": "\\u00e9" }',
  };
  expect(mask(value).changed).toEqual([]);
  expect(mask(value).value).toBe(value);
});

test("JSON text keeps its spacing, escapes and long numbers around what is replaced", () => {
  const text = (pin) => `{ "n" :9007199254740993,\n "a": ["\\u00e9\\"]", {}], "card": {"pin":${pin}} }\n`;
  expect(mask(text(4821)).value).toBe(text('"[masked]"'));
});

test("what is found in one part is replaced in all, however it is spelt", () => {
  const secret = 'p@ss "word" 1';
  const spellings = [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1), "abc.def.ghi"];
  const { parts } = maskTogether([
    { value: `Refused ${spellings.join(", ")}, 4821 and 148210` },
    { value: { password: secret, pin: 4821, authorization: "Bearer abc.def.ghi", entered: 4821 } },
  ]);
  expect(parts[0].value).toBe("Refused [masked], [masked], [masked], [masked], [masked] and 148210");
  expect(parts[1].value.entered).toBe("[masked]");
});

test("a secret that is a key is replaced there, and in the list of paths", () => {
  const value = { token: X, seen: { [X]: { pin: 1 }, [`ghp_${"a1".repeat(18)}`]: 2 } };
  const shown = { token: "[masked]", seen: { "[masked]": { pin: "[masked]" }, "[masked] 2": 2 } };
  expect(mask(value).value).toEqual(shown);
  expect(JSON.stringify(mask(value).changed)).not.toMatch(/hunter|ghp_/);
  expect(mask(JSON.stringify(value)).value).toBe(JSON.stringify(shown));
});

test("a path reaches through an MCP result's envelope, into both copies and the prose", () => {
  const result = (dob) => ({
    content: [
      { type: "text", text: JSON.stringify({ people: [{ dob, name: "Mina" }] }) },
      { type: "text", text: `Born ${dob}.` },
    ],
    structuredContent: { people: [{ dob, name: "Mina" }] },
  });
  const { value, changed } = mask(result("1990-04-05"), {
    find: [],
    paths: [["people", EACH, "dob"]],
    replacement: "[redacted]",
  });
  expect(value).toEqual(result("[redacted]"));
  expect(changed.map(formatPath)).toEqual([
    "content[0].text",
    "content[1].text",
    "structuredContent.people[0].dob",
  ]);
});

test("fingerprints find a value again without holding it", () => {
  const digest = (text) => [...text].reverse().join("");
  const finders = [repeatFinder(fingerprintsOf([X], digest), digest)];
  expect(mask(`No user with ${X}!`, { finders }).value).toBe("No user with [masked]!");
});

test("JSON text that is nested without end is replaced, and does not overflow the stack", () => {
  expect(mask(`${"[".repeat(50_000)}"token=${X}"${"]".repeat(50_000)}`).value).not.toContain(X);
});

test("editing JSON text gives what masking its data gives", () => {
  const record = fc
    .tuple(fc.jsonValue(), fc.jsonValue())
    .map(([a, b]) => ({ a, list: [{ token: X, b }, b] }));
  fc.assert(
    fc.property(record, fc.nat(2), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      expect(JSON.parse(mask(text).value)).toEqual(mask(JSON.parse(text)).value);
    }),
    { seed: 1, numRuns: 200 },
  );
});

describeWithSharedData("recorded calls of airline and shop agents", () => {
  test.each(["calls", "sessions/airline", "sessions/retail"])("nothing is taken from %s", (file) => {
    const lines = readFileSync(sharedPath(`data/tau/${file}.jsonl`), "utf8")
      .trim()
      .split("\n");
    expect(lines.length).toBeGreaterThan(800);
    expect(lines.flatMap((line) => [...maskTogether([{ value: JSON.parse(line) }]).removed])).toEqual([]);
  });
});
