import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";

export const VERSION_NAMES = { draft: "Draft", published: "Published" } as const;
export type Version = keyof typeof VERSION_NAMES;

const CHOICES = (["draft", "published"] as const).map((value) => ({ value, label: VERSION_NAMES[value] }));

export function VersionSwitch(props: {
  value: Version;
  onChange: (version: Version) => void;
  size?: "xs";
}): ReactNode {
  return <SegmentedControl aria-label="Version" data={CHOICES} {...props} />;
}
