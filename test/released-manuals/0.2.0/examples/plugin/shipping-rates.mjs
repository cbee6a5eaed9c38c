export default {
  id: "shipping_rates",
  name: "Shipping rates",
  description: "Works out what a parcel costs to send.",
  config_schema: {
    type: "object",
    properties: { price_per_kg: { type: "number", title: "Price per kilogram" } },
    required: ["price_per_kg"],
  },
  tools: () => [
    {
      name: "quote_shipping",
      description: "Gives the price of sending a parcel.",
      input_schema: { type: "object", properties: { kg: { type: "number" } }, required: ["kg"] },
      effect: "reads",
    },
  ],
  run: ({ params, config }) => ({ price: Math.ceil(params.kg) * config.price_per_kg }),
};
