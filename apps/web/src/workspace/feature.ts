import { Building2, FileClock, KeyRound, UserRound, UsersRound, Webhook } from "lucide-react";
import { type Feature, page } from "../shell/feature.js";

const entry = { section: "Workspace", adminOnly: true } as const;
const options = { adminOnly: true };

export const workspaceFeature: Feature = {
  navigation: [
    { ...entry, label: "Members", to: "/members", icon: UserRound },
    { ...entry, label: "Groups", to: "/groups", icon: UsersRound },
    { ...entry, label: "Keys", to: "/keys", icon: KeyRound },
    { ...entry, label: "Webhooks", to: "/webhooks", icon: Webhook },
    { ...entry, label: "Changes", to: "/changes", icon: FileClock },
    { ...entry, label: "Workspaces", to: "/workspaces", icon: Building2 },
  ],
  routes: [
    page("members", async () => (await import("./members-page.js")).MembersPage, options),
    page("groups", async () => (await import("./groups-page.js")).GroupsPage, options),
    page("keys", async () => (await import("./keys-page.js")).KeysPage, options),
    page("webhooks", async () => (await import("../webhooks/webhooks-page.js")).WebhooksPage, options),
    page("changes", async () => (await import("../changes/changes-page.js")).ChangesPage, options),
    page("workspaces", async () => (await import("./workspaces-page.js")).WorkspacesPage, options),
  ],
};
