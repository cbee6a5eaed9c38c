import { Badge, type BadgeProps } from "@mantine/core";
import { Ban, Check, Hand, Info, type LucideIcon, Minus, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  good: { color: "green", icon: Check },
  bad: { color: "red", icon: X },
  warning: { color: "yellow", icon: TriangleAlert },
  info: { color: "blue", icon: Info },
  neutral: { color: "gray", icon: Minus },
} as const;

export type Tone = keyof typeof TONES;

export interface StatusBadgeProps extends BadgeProps {
  tone: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

/** A status in words, with an icon, so that it never rests on colour alone. */
export function StatusBadge({ tone, icon: Icon = TONES[tone].icon, ...rest }: StatusBadgeProps): ReactNode {
  return (
    <Badge color={TONES[tone].color} leftSection={<Icon size={12} strokeWidth={2.4} />} px={7} {...rest} />
  );
}

/** How each effect looks: `label` on a rule, `decided` on a call. */
export const EFFECT_LOOKS = {
  allow: { label: "Allow", decided: "Allowed", tone: "good", color: "green", icon: Check },
  ask: { label: "Ask", decided: "Needs approval", tone: "warning", color: "yellow", icon: Hand },
  block: { label: "Block", decided: "Blocked", tone: "bad", color: "red", icon: Ban },
} as const;

export interface EffectBadgeProps extends BadgeProps {
  effect: keyof typeof EFFECT_LOOKS;
  /** "Blocked", for a call, in place of "Block", for a rule. */
  decided?: boolean;
}

export function EffectBadge({ effect, decided = false, ...rest }: EffectBadgeProps): ReactNode {
  const look = EFFECT_LOOKS[effect];
  return (
    <StatusBadge tone={look.tone} icon={look.icon} {...rest}>
      {decided ? look.decided : look.label}
    </StatusBadge>
  );
}
