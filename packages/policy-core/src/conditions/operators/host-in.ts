import { amongHosts, hostFault, hostSlip, hostsMeant } from "../hosts.js";
import type { OperatorDefinition } from "./operator.js";
import { onText, textCost } from "./value-tests.js";

const isWildcard = (host: string): boolean => host.startsWith("*.");

const urlOn = (host: string): string => `https://${host.replace("*", "www")}/`;

export const hostIn: OperatorDefinition<string[]> = {
  operand: { types: ["string"], listOf: "hosts", faultOf: hostFault, meantBy: hostsMeant, slipOf: hostSlip },
  test: { kind: "value", compile: (hosts) => onText(amongHosts(hosts)) },
  cost: (hosts) => textCost({ each: 50 + hosts.length, perCharacter: 1 }),
  sentence: { plain: "has its host in", negated: "does not have its host in" },
  analysis: {
    kind: "parsed_text",
    sample: "example.com",
    likelyMatches: (host) => [[urlOn(host), ""]],
    otherValues: [["https://elsewhere.example/", ""]],
    covers({ wide, narrow }) {
      const isAmongHosts = amongHosts(wide);
      const isAmongWildcards = amongHosts(wide.filter(isWildcard));
      return narrow.every(
        (host) => (isWildcard(host) ? isAmongWildcards : isAmongHosts)(urlOn(host)) === true,
      );
    },
  },
  form: {
    label: "is a URL on",
    group: "Paths, URLs and commands",
    placeholder: "*.example.com",
    hint: "Hosts. *.example.com is any subdomain.",
  },
};
