import { type Span, spansOf } from "../spans.js";

/** Tokens that their providers mark with a prefix. Lengths are lower bounds, since providers lengthen them. */
const FORMATS: Record<string, RegExp> = {
  "1Password": /ops_eyJ[\w+/=-]{40}/,
  age: /AGE-SECRET-KEY-1[A-Z\d]{50}/,
  Airtable: /pat[A-Za-z\d]{14}\.[a-f\d]{64}/,
  "Anthropic, OpenAI and others": /sk-(?:(?:ant|proj|svcacct|admin|or|lf)-[\w-]{16}|[A-Za-z\d]{20})/,
  Atlassian: /AT[AC]TT3[\w=-]{30,400}/,
  AWS: /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?!\w)/,
  Azure: /[\w~.]{3}\dQ~[\w~.-]{31,34}/,
  Databricks: /dapi[a-f\d]{32}/,
  DigitalOcean: /do[opr]_v1_[a-f\d]{40}/,
  Discord: /[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27}/,
  Docker: /dckr_[op]at_[\w-]{20}/,
  Doppler: /dp\.(?:pt|st|sa|ct)\.[\w.-]{40}/,
  Figma: /figd_[\w-]{30}/,
  GitHub: /gh[pousr]_[A-Za-z\d]{20}|github_pat_\w{22}/,
  GitLab: /gl(?:pat|ptt|dt|rt|cbt|oas|soat|agent)-[\w-]{16}(?:[\w-]{0,300}\.\w\w\.\w+)?/,
  Google: /AIza[\w-]{30}|GOCSPX-[\w-]{20}|ya29\.[\w.-]{19,2000}[\w-]|1\/\/0[\w-]{40}/,
  Grafana: /glsa_\w{32}|glc_[\w+/]{32,400}={0,2}/,
  "Groq, xAI, Perplexity, Replicate": /(?:gsk_|xai-|pplx-|r8_)[A-Za-z\d]{32}/,
  "HashiCorp Terraform": /[A-Za-z\d]{14}\.atlasv1\.[\w=-]{60}/,
  "HashiCorp Vault": /hv[sbr]\.[\w-]{24}/,
  "Hugging Face": /hf_[A-Za-z\d]{30}/,
  "JSON Web Token": /eyJ[\w-]{8,2000}\.[\w-]{2,}\.[\w-]*(?:\.[\w-]+\.[\w-]+)?/,
  LangSmith: /lsv2_(?:pt|sk)_\w{32}/,
  Linear: /lin_(?:api|oauth)_\w{32}/,
  Mailchimp: /[a-f\d]{32}-us\d\d?/,
  Mailgun: /key-[a-f\d]{32}/,
  Netlify: /nf[pcou]_[A-Za-z\d]{36}/,
  "New Relic": /NRAK-[A-Z\d]{27}/,
  Notion: /(?:ntn|secret)_[A-Za-z\d]{40}/,
  npm: /npm_[A-Za-z\d]{30}/,
  "Password hash": /\$2[abxy]\$\d\d\$[./A-Za-z\d]{53}|\$(?:argon2id?|apr1|[56y])\$[\w$=,+/.]{20,200}/,
  PlanetScale: /pscale_(?:tkn|pw|oauth)_[\w-]{32}/,
  Postman: /PMAK-[a-f\d-]{50}/,
  Pulumi: /pul-[a-f\d]{40}/,
  PyPI: /pypi-AgE[\w-]{40}/,
  RubyGems: /rubygems_[a-f\d]{48}/,
  Rulebench: /rb[kls]_[\w-]{30}/,
  SendGrid: /SG\.[\w-]{16,32}\.[\w-]{16}/,
  Sentry: /sntry[su]_[\w+/=]{40,400}/,
  Shopify: /shp(?:at|ca|pa|ss)_[A-Za-z\d]{32}/,
  Slack: /(?:xox[abeprsocd]|xapp)-\d[\w-]{9}/,
  Square: /sq0(?:atp|csp)-[\w-]{22}/,
  Stripe: /[sr]k_(?:live|test|prod)_[A-Za-z\d]{10}|whsec_[A-Za-z\d+/]{20,100}={0,2}/,
  Supabase: /sbp_[a-f\d]{40}|sb_secret_[\w-]{20}/,
  Tailscale: /tskey-[a-z]+-[\w-]{20}/,
  Tavily: /tvly-[\w-]{28}/,
  Telegram: /(?:bot)?\d{8,10}:AA[\w-]{32}/,
  Twilio: /SK[a-f\d]{32}/,
  Vercel: /vc[piark]_[A-Za-z\d]{24}/,
};

// A token starts a word, or follows an escape such as `\n` or `%3D`, and runs to the end of the word.
const TOKEN = new RegExp(
  `(?:(?<![\\w-])|(?<=\\\\[nt]|%[23][\\dA-F]|:-|\\s-[a-z]))(?:${Object.values(FORMATS)
    .map(({ source }) => source)
    .join("|")})[\\w-]*`,
  "g",
);

const SHORTEST = 15;
const IS_IN_WORD = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w.~:$/+=,%\\-]/.test(String.fromCharCode(code))),
);

/** Trying every format at every place is slow, so they are tried only on words that are long enough. */
export function findProviderTokens(text: string): readonly Span[] {
  const spans: Span[] = [];
  const isInWord = (position: number): boolean => {
    const code = text.charCodeAt(position);
    return code < 128 && IS_IN_WORD[code] === 1;
  };
  for (let from = 0; from + SHORTEST <= text.length; ) {
    // Reading back from where a long word would end skips most of a short one.
    let position = from + SHORTEST - 1;
    while (position >= from && isInWord(position)) position--;
    if (position < from) {
      position = from + SHORTEST;
      while (position < text.length && isInWord(position)) position++;
      const offset = Math.max(0, from - 1);
      for (const { start, end } of spansOf(TOKEN, text.slice(offset, position)))
        spans.push({ start: offset + start, end: offset + end });
    }
    from = position + 1;
  }
  return spans;
}
