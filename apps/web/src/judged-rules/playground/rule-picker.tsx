import { Anchor, Box, Checkbox, Group, Pill, Stack, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { Scale, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { Empty, Loaded, SearchInput } from "../../ui/index.js";
import { RuleBadges } from "../badges.js";
import { type JudgedRule, useRuleSearch } from "../queries.js";

const SHOWN = 50;

interface Props {
  picked: readonly JudgedRule[];
  ids: readonly string[];
  onChange: (ids: string[]) => void;
}

function NoRules({ searched }: { searched: boolean }): ReactNode {
  if (searched) return <Empty icon={SearchX} title="No rule matches this search" />;
  return (
    <Empty icon={Scale} title="No rules yet">
      Type one under Manual, or{" "}
      <Anchor component={Link} to="/rules/new" underline="always">
        save a new rule
      </Anchor>
      .
    </Empty>
  );
}

export function RulePicker({ picked, ids, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [query] = useDebouncedValue(typed, 150);
  const search = useRuleSearch({ query, page_size: SHOWN });
  const toggle = (id: string): void =>
    onChange(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);

  const option = (rule: JudgedRule): ReactNode => (
    <Group
      key={rule.id}
      component="label"
      gap="sm"
      py={8}
      wrap="nowrap"
      align="flex-start"
      style={{ cursor: "pointer" }}
    >
      <Checkbox size="xs" mt={2} checked={ids.includes(rule.id)} onChange={() => toggle(rule.id)} />
      <Box miw={0}>
        <Text size="sm" lineClamp={2} mb={3} style={{ overflowWrap: "anywhere" }}>
          {rule.statement}
        </Text>
        <RuleBadges rule={rule} />
      </Box>
    </Group>
  );

  return (
    <Stack gap="xs">
      <SearchInput label="Search rules" w="100%" maxLength={500} value={typed} onChange={setTyped} />
      {picked.length > 0 && (
        <Pill.Group gap={4}>
          {picked.map(({ id, statement }) => (
            <Pill
              key={id}
              maw={220}
              withRemoveButton
              onRemove={() => toggle(id)}
              removeButtonProps={{ "aria-label": `Unpick ${statement}`, "aria-hidden": false, tabIndex: 0 }}
            >
              {statement}
            </Pill>
          ))}
        </Pill.Group>
      )}
      <Loaded query={search}>
        {({ items, total, query }) => (
          <Box mah={270} px={3} style={{ overflowY: "auto" }}>
            {items.map(({ rule }) => option(rule))}
            {total === 0 && <NoRules searched={query.trim() !== ""} />}
            {total > SHOWN && (
              <Text size="xs" c="dimmed">
                Search to find the other {total - SHOWN}.
              </Text>
            )}
          </Box>
        )}
      </Loaded>
    </Stack>
  );
}
