/** The address that opens a tool rule in the editor. */
export function ruleLink(ruleId: string): string {
  return `/permissions/rules?${new URLSearchParams({ rule: ruleId })}`;
}
