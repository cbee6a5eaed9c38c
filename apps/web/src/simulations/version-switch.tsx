import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import type { VersionName } from "../agents/queries.js";

export const VERSION_NAMES = { draft: "Draft", published: "Published" } as const;

const CHOICES = (["draft", "published"] as const).map((value) => ({ value, label: VERSION_NAMES[value] }));

export function VersionSwitch(props: {
  value: VersionName;
  onChange: (version: VersionName) => void;
  size?: "xs";
}): ReactNode {
  return <SegmentedControl aria-label="Version" data={CHOICES} {...props} />;
}
