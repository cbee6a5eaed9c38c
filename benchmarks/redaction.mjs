// Redacting a result, against parsing it.
import { redactOutcome } from "@rulebench/policy-core";
import { busyMillisecondsOf, figure, interleave, printTable } from "./support/measure.mjs";

const customer = (index) => ({
  id: `cus_${index}`,
  name: `Customer ${index}`,
  dob: "1990-01-01",
  status: index % 3 ? "active" : "closed",
  balance: index * 1.25,
  tags: ["retail", "priority"],
  note: `Called about order ${1000 + index}, and asked for the parcel to be left at the side door.${index % 50 ? "" : " Card 4242 4242 4242 4242, badge EMP-123456."}`,
});

function textOf(megabytes) {
  const count = Math.round((megabytes * 2 ** 20) / JSON.stringify(customer(1001)).length);
  return JSON.stringify({ customers: Array.from({ length: count }, (_, index) => customer(index)) });
}

const [small, large] = [textOf(1), textOf(10)];
const redacting = (text, entry) => {
  const [entries, outcome] = [[{ id: "e", ...entry }], { status: "succeeded", result: JSON.parse(text) }];
  return () => {
    if (!redactOutcome(entries, outcome).redacted_by) throw new Error("Nothing was redacted.");
  };
};
const found = { find: ["secrets", "card_numbers"], paths: ["customers[*].dob"] };

const times = interleave(
  {
    parse: () => JSON.parse(small),
    found: redacting(small, found),
    pattern: redacting(small, { patterns: ["EMP-\\d{6}"] }),
    large: redacting(large, found),
  },
  { rounds: 5, timer: busyMillisecondsOf },
);

printTable([
  ["Measure", "Ratio"],
  ["1 MB with find and paths, against JSON.parse", figure(times.found / times.parse)],
  ["1 MB with a pattern, against JSON.parse", figure(times.pattern / times.parse)],
  ["10 MB against 1 MB, with find and paths", figure(times.large / times.found)],
]);
