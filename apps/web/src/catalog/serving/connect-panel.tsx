import { Anchor, Code, Group, SegmentedControl, Stack, Tabs, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useMe } from "../../api/index.js";
import { CopyTextButton, Identifier, Panel, useUrlFilters } from "../../ui/index.js";
import type { Pack } from "../queries.js";
import { CLIENTS, endpointOf } from "./clients.js";

const WAYS = [
  { value: "sign-on", label: "Single sign-on" },
  { value: "key", label: "Key" },
];

export function ConnectPanel({ pack }: { pack: Pack }): ReactNode {
  const { role, has_sign_on } = useMe();
  const isAdmin = role === "admin";
  const [chosen, choose] = useUrlFilters({ client: CLIENTS[0].id, with: "sign-on" });
  const client = CLIENTS.find(({ id }) => id === chosen.client) ?? CLIENTS[0];
  const needsKey = !has_sign_on || chosen.with === "key";
  const endpoint = endpointOf(location.origin, pack.name);
  const { step, text } = needsKey ? client.withKey(endpoint) : client.withSignOn(endpoint);

  const actions = (
    <>
      {has_sign_on && (
        <SegmentedControl
          aria-label="Connect with"
          size="xs"
          data={WAYS}
          value={needsKey ? "key" : "sign-on"}
          onChange={(way) => choose({ with: way })}
        />
      )}
      <CopyTextButton size="xs" text={endpoint.url}>
        Copy address
      </CopyTextButton>
    </>
  );
  return (
    <Panel title="Connect" description={<Identifier>{endpoint.url}</Identifier>} actions={actions}>
      <Tabs value={client.id} onChange={(id) => choose({ client: id })} mt={-8}>
        <Tabs.List mb="sm" aria-label="Client">
          {CLIENTS.map(({ id, label }) => (
            <Tabs.Tab key={id} value={id}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={client.id}>
          <Stack gap="xs">
            <Group justify="space-between" gap="xs">
              <Text size="sm" flex="1 1 240px">
                {step}
              </Text>
              <CopyTextButton size="xs" text={text}>
                Copy set-up
              </CopyTextButton>
            </Group>
            <Code block style={{ whiteSpace: "pre-wrap" }}>
              {text}
            </Code>
          </Stack>
        </Tabs.Panel>
      </Tabs>
      <Stack gap={4} mt="sm" c="dimmed">
        <Text size="xs">
          A member needs{" "}
          {isAdmin ? (
            <Anchor
              component={Link}
              to={`/permissions/simulator?type=pack&relation=execute&resource=${encodeURIComponent(pack.id)}`}
            >
              execute access
            </Anchor>
          ) : (
            "execute access"
          )}{" "}
          to this pack or to the tool.{" "}
          {needsKey
            ? "The key must act as that member and not be read-only. An admin makes it under Keys."
            : "Their account must be linked to single sign-on. If the provider does not let clients register themselves, ask whoever runs it for a client id."}
        </Text>
        <Text size="xs">
          For all served packs at once, use <Identifier>{`${location.origin}/mcp`}</Identifier>. Tools there
          are named <Identifier>pack__tool</Identifier>.
        </Text>
      </Stack>
    </Panel>
  );
}
