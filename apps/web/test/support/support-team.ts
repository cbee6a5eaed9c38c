const object = (properties, required = []) => ({ type: "object", properties, required });
const text = { type: "string" };

const PACKS = {
  stripe: [
    {
      name: "refund_charge",
      description: "Refund a charge.",
      input_schema: object(
        {
          amount: { type: "number", description: "In dollars." },
          currency: { enum: ["usd", "eur"] },
          items: { type: "array", items: object({ sku: text }) },
        },
        ["amount"],
      ),
    },
    { name: "search", input_schema: object({ query: text }) },
  ],
  mail: [
    { name: "send_email", input_schema: object({ to: text, body: text }) },
    { name: "search", input_schema: object({ folder: text }) },
  ],
};

/** Two packs that share the tool name `search`, an agent, and Mina of support, whose refund limit is 200. */
export async function addSupportTeam({ admin, addMember }) {
  for (const [name, tools] of Object.entries(PACKS)) {
    await admin.ok.post("/packs", { name, connection: { kind: "listed" }, tools });
  }
  await admin.ok.post("/groups", { name: "finance" });
  const agent = await admin.ok.post("/agents", { name: "Support Bot" });
  const mina = await addMember({
    id: "mina",
    groups: ["support", "europe"],
    attributes: { refund_limit: 200 },
  });
  return { agent, mina };
}
