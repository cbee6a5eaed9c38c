import { Avatar, Box, Menu, Text, UnstyledButton } from "@mantine/core";
import { Building2, Check, ChevronsUpDown, LogIn, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { restartApp } from "../api/client.js";
import { api, unwrap } from "../api/index.js";
import { useMe, useSession } from "../api/session.js";
import { LinkAccountItem, LinkedNotice } from "../sign-in/link-account.js";
import { notifyFailure, useAction } from "../ui/index.js";
import { useSwitchWorkspace } from "../workspace/use-switch-workspace.js";
import classes from "./layout.module.css";

export function AccountMenu(): ReactNode {
  const me = useMe();
  const all = useSession().data?.all ?? [];
  const switchTo = useSwitchWorkspace();
  const signOut = useAction({
    mutationFn: () => unwrap(api.DELETE("/api/v1/session")),
    onSuccess: () => restartApp("/sign-in"),
    onError: (error) => notifyFailure("You are still signed in", error),
  });

  return (
    <Menu position="top-start" width={250}>
      <Menu.Target>
        <UnstyledButton className={classes.account}>
          <Avatar name={me.name} size={28} radius="sm" color="brand" aria-hidden />
          <Box flex={1} miw={0}>
            <Text span display="block" size="sm" fw={550} truncate>
              {me.name}
            </Text>
            <Text span display="block" size="xs" c="dimmed" truncate>
              {me.workspace.name}
            </Text>
          </Box>
          <ChevronsUpDown size={14} />
        </UnstyledButton>
      </Menu.Target>
      <LinkedNotice />
      <Menu.Dropdown>
        <Menu.Label>Workspaces</Menu.Label>
        {all.map(({ workspace: { id, name } }) => (
          <Menu.Item
            key={id}
            aria-current={id === me.workspace.id}
            leftSection={id === me.workspace.id ? <Check size={14} /> : <Building2 size={14} />}
            onClick={() => id !== me.workspace.id && switchTo(id)}
          >
            {name}
          </Menu.Item>
        ))}
        <Menu.Divider />
        {me.has_sign_on && <LinkAccountItem />}
        <Menu.Item component={Link} to="/sign-in" leftSection={<LogIn size={14} />}>
          Sign in to another workspace
        </Menu.Item>
        <Menu.Item leftSection={<LogOut size={14} />} onClick={() => signOut.mutate()}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
