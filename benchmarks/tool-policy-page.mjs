// How soon the Tool Policy page answers a switch and a keystroke, with 20 tools and with 2,000, in Chromium.
import { launchChromium } from "../apps/web/test/support/chromium.mjs";
import { openTimedPage, printInputTimes } from "./support/input-timing.mjs";
import { figure } from "./support/measure.mjs";
import { ADMIN_KEY, senderTo, withPostgres } from "./support/servers.mjs";

const SIZES = [20, 2000];
const ROUNDS = 4;
const TOOLS_PER_SERVER = 100;
const VERBS = ["list", "create", "get", "delete", "update"];
const SEARCH = "update";

async function addAgent(send, size) {
  const tools = Array.from({ length: size }, (_, number) => ({
    name: `${VERBS[number % VERBS.length]}_${number}`,
    description: `Works on record ${number}. ${"It takes an id, and answers with the record's fields. ".repeat(4)}`,
    input_schema: { type: "object", properties: { id: { type: "string", description: "The record's id." } } },
  }));
  const pack_ids = [];
  const edits = [];
  for (let from = 0; from < size; from += TOOLS_PER_SERVER) {
    const pack = await send("POST", "/packs", {
      name: `server ${size}.${from}`,
      connection: { kind: "listed" },
      tools: tools.slice(from, from + TOOLS_PER_SERVER),
    });
    pack_ids.push(pack.id);
    const everyOther = pack.tools.filter((_, index) => index % 2 === 0);
    edits.push(...everyOther.map(({ id }) => ({ kind: "set", tool_id: id, value: "live" })));
  }
  const { id, revision } = await send("POST", "/agents", { name: `Agent ${size}`, draft: { pack_ids } });
  await send("POST", `/agents/${id}/publish`, { revision });
  await send("PUT", `/agents/${id}/tool-policy`, { revision: 0, edits });
  return id;
}

async function playRound({ page, press }) {
  const round = { Switch: [], "Keystroke in search": [] };
  await page.bringToFront();
  for (let index = 0; index < 4; index++) {
    await page.getByRole("switch").nth(index).focus();
    const sample = await press("Space");
    if (!sample.shown.includes(`${index + 1} unsaved change`)) throw new Error("A frame missed its switch.");
    round.Switch.push(sample);
  }
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByLabel("Search tools").focus();
  for (const [index, key] of [...SEARCH, ...Array(SEARCH.length).fill("Backspace")].entries()) {
    const sample = await press(key);
    if (index === 2 && sample.shown.includes("create_")) throw new Error("A frame missed its search.");
    round["Keystroke in search"].push(sample);
  }
  return round;
}

await withPostgres(async ({ startApi }) => {
  const url = await startApi();
  const browser = await launchChromium();
  try {
    const context = await browser.newContext({ baseURL: url, viewport: { width: 1360, height: 860 } });
    await context.request.post("/api/v1/session", { data: { key: ADMIN_KEY } });
    const trials = [];
    for (const size of SIZES) {
      const tab = await openTimedPage(context, `/agents/${await addAgent(senderTo(url), size)}/tool-policy`);
      await playRound(tab);
      trials.push({ label: `${figure(size)} tools`, tab, rounds: [] });
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const { tab, rounds } of trials) rounds.push(await playRound(tab));
    }
    printInputTimes(trials);
  } finally {
    await browser.close();
  }
});
