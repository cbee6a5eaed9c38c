import { Group, SegmentedControl } from "@mantine/core";
import type { Effect } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { EFFECT_LOOKS } from "../ui/index.js";

const CHOICES = Object.entries(EFFECT_LOOKS).map(([value, { label, icon: Icon }]) => ({
  value: value as Effect,
  label: (
    <Group component="span" gap={5} wrap="nowrap" justify="center">
      <Icon size={13} />
      {label}
    </Group>
  ),
}));

export function EffectChoice({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Effect;
  onChange: (effect: Effect) => void;
}): ReactNode {
  return (
    <SegmentedControl
      aria-label={label}
      data={CHOICES}
      color={EFFECT_LOOKS[value].color}
      value={value}
      onChange={onChange}
    />
  );
}
