import openapiTypes, { astToString } from "openapi-typescript";
import { expect, test } from "vitest";
import { useServer } from "../../../test/support/server.js";

const server = useServer();

test("the committed OpenAPI document and its types are current (npm run openapi rewrites them)", async () => {
  const document = await (await fetch(`${server.url}/docs/json`)).json();
  const types = astToString(await openapiTypes(structuredClone(document), { defaultNonNullable: false }));

  await expect(`${JSON.stringify(document, null, 1)}\n`).toMatchFileSnapshot(
    "../../../packages/client/openapi.json",
  );
  await expect(`// Written by \`npm run openapi\`.\n${types}`).toMatchFileSnapshot(
    "../../../packages/client/src/openapi.ts",
  );
});

test("the document can be browsed on a page that the server holds whole", async () => {
  const page = await (await fetch(`${server.url}/docs`)).text();
  const assets = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(
    ([, link]) => new URL(link, `${server.url}/docs`),
  );

  expect(assets.length).toBeGreaterThan(2);
  for (const asset of assets) {
    expect(asset.origin).toBe(server.url);
    const response = await fetch(asset);
    await response.arrayBuffer();
    expect(response.status).toBe(200);
  }
});

test("an exported schema is described once, under its name", async () => {
  const { paths, components } = await (await fetch(`${server.url}/docs/json`)).json();
  const named = (name) => ({ $ref: `#/components/schemas/${name}` });

  expect(paths["/api/v1/members"].post.requestBody.content["application/json"].schema).toEqual(
    named("NewMember"),
  );
  expect(components.schemas.ToolRules.properties.policy).toEqual(named("PolicyDocument"));
  for (const [, name] of JSON.stringify({ paths, components }).matchAll(/"#\/components\/schemas\/(\w+)"/g))
    expect(components.schemas).toHaveProperty(name);
});
