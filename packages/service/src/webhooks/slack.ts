// Users' text goes only into `plain_text`, where Slack makes no mention, link or formatting of it.
import { describeApprovers } from "@rulebench/policy-core";
import type { Message } from "./message.js";

/** Slack takes 10 fields in a section, of 2,000 characters each, and escaping makes five of one. */
const MOST_FIELDS = 10;
const LONGEST_TEXT = 300;

const SUMMARIES = {
  "approval.requested": ["request for approval", "requests for approval"],
  "approval.answered": ["answered request", "answered requests"],
  "call.blocked": ["blocked call", "blocked calls"],
} as const;

const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** On one line and in its own direction, so that a value cannot pass for another part of the message. */
function plain(text: string): object {
  const characters = [...text.slice(0, LONGEST_TEXT * 4).replace(/[\p{Cc}\p{Bidi_C}\p{Zl}\p{Zp}]/gu, " ")];
  const shown = characters.slice(0, LONGEST_TEXT).join("") + (characters.length > LONGEST_TEXT ? "…" : "");
  return { type: "plain_text", text: escaped(shown), emoji: false };
}

const markup = (text: string): object => ({
  type: "section",
  text: { type: "mrkdwn", text, verbatim: true },
});

const fields = (lines: string[]): object[] =>
  lines.length > 0 ? [{ type: "section", fields: lines.map(plain) }] : [];

function wordingOf({ type, data }: Message): { headline: string; link: string } {
  switch (type) {
    case "test":
      return { headline: "This is a test from Rulebench", link: "Open Webhooks" };
    case "summary":
      return {
        headline: `${data.count} more ${SUMMARIES[data.event][data.count === 1 ? 0 : 1]}`,
        link: "See them in Rulebench",
      };
    case "approval.requested":
      return { headline: "A call is waiting for approval", link: "Review the request" };
    case "approval.answered":
      return {
        headline: `A request was ${data.approval?.answer?.approved ? "approved" : "denied"}`,
        link: "See the request",
      };
    case "call.blocked":
      return { headline: "A call was blocked", link: "See the call" };
  }
}

function detailsOf({ type, data }: Message): object[] {
  if (type === "test" || type === "summary") return [];
  const { call, approval } = data;
  const { answer } = approval ?? {};
  const facts = Object.entries({
    Tool: call.tool,
    For: call.user_name ?? call.user_id,
    Agent: call.agent,
    Reason: call.reason,
    Approvers: approval && !answer && describeApprovers(approval),
    "Answered by": answer?.by.name,
    Note: answer?.note,
  }).flatMap(([label, text]) => (text ? [`${label}: ${text}`] : []));
  const params = Object.entries(call.params ?? {}).map(
    ([name, value]) => `${name} = ${JSON.stringify(value)}`,
  );
  const isCut = call.params_omitted || params.length > MOST_FIELDS;
  return [
    ...fields(facts),
    ...fields(params.slice(0, MOST_FIELDS)),
    ...(isCut ? [markup("_Not every parameter is shown._")] : []),
  ];
}

/** The body for a Slack incoming webhook. */
export function slackBodyOf(message: Message): object {
  const { headline, link } = wordingOf(message);
  return {
    text: headline,
    blocks: [
      markup(`*${headline}*`),
      ...detailsOf(message),
      markup(`<${escaped(message.data.url)}|${link}>`),
    ],
    unfurl_links: false,
    unfurl_media: false,
  };
}
