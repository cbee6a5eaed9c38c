import { FlaskConical, Scale, ScrollText } from "lucide-react";
import { type Feature, page } from "../shell/feature.js";

const section = "Judged rules";

export const judgedRulesFeature: Feature = {
  navigation: [
    { section, label: "Playground", to: "/playground", icon: FlaskConical },
    { section, label: "Rules", to: "/rules", icon: Scale },
    { section, label: "Audit log", to: "/audit", icon: ScrollText, adminOnly: true },
  ],
  routes: [
    page("playground", async () => (await import("./playground/playground-page.js")).PlaygroundPage),
    page("rules", async () => (await import("./rules/rules-page.js")).RulesPage),
    page("rules/new", async () => (await import("./rules/new-rule-page.js")).NewRulePage),
    page("rules/:id", async () => (await import("./rules/rule-page.js")).RulePage, {
      children: [
        page("", async () => (await import("./rules/definition-tab.js")).DefinitionTab),
        page("test-cases", async () => (await import("./test-cases/test-cases-tab.js")).TestCasesTab),
        page("revisions", async () => (await import("./rules/revisions-tab.js")).RevisionsTab),
      ],
    }),
    page("audit", async () => (await import("./audit/audit-page.js")).AuditPage, { adminOnly: true }),
  ],
};
