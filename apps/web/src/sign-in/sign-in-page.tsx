import {
  Anchor,
  Button,
  Center,
  Code,
  Divider,
  Group,
  Paper,
  PasswordInput,
  Stack,
  Text,
  Title,
} from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation } from "react-router";
import { restartApp } from "../api/client.js";
import { api, type RequestBody, signOnAddress, unwrap, useSignOn } from "../api/index.js";
import { useSession } from "../api/session.js";
import { ColorSchemeToggle } from "../shell/color-scheme-toggle.js";
import { Logo } from "../shell/logo.js";
import { ConfirmDialog, ErrorAlert, Loaded, Loading, useAction } from "../ui/index.js";

export function SignInPage(): ReactNode {
  const token = new URLSearchParams(useLocation().hash.slice(1)).get("token");
  const session = useSession();
  const [accepted, setAccepted] = useState<string>();
  if (!token || accepted === token) return <SignInForm key={token} token={token} next="/" />;
  return (
    <Loaded query={session}>
      {({ me, all }) => {
        const current = me ?? all[0];
        if (!current) return <SignInForm key={token} token={token} next="/" />;
        return (
          <ConfirmDialog
            title="Use this sign-in link?"
            confirmLabel="Use the link"
            cancelLabel={`Stay as ${current.name}`}
            onConfirm={() => setAccepted(token)}
            onClose={() => location.replace("/")}
          >
            You are signed in to {current.workspace.name} as {current.name}. If the link is for a workspace
            that you are signed in to, its owner takes your place there. It works once, so if it is meant for
            someone else, send it to them unused.
          </ConfirmDialog>
        );
      }}
    </Loaded>
  );
}

interface SignInFormProps {
  /** From a one-time link. It is used at once. */
  token?: string | null;
  /** Where to go afterwards. Left out, the present address is loaded again. */
  next?: string;
}

export function SignInForm({ token, next }: SignInFormProps): ReactNode {
  useDocumentTitle("Sign in · Rulebench");
  const session = useSession().data;
  const me = session?.me ?? session?.all[0];
  const signOn = useSignOn();
  const [key, setKey] = useState("");
  const signIn = useAction({
    mutationFn: (body: RequestBody<"post", "/api/v1/session">) =>
      unwrap(api.POST("/api/v1/session", { body })),
    onSuccess: () => restartApp(next),
  });

  const { mutate } = signIn;
  const tried = useRef(false);
  useEffect(() => {
    if (token && !tried.current) mutate({ token });
    tried.current = true;
  }, [token, mutate]);

  if (token && !signIn.isError && key === "" && !signIn.variables?.key)
    return <Loading label="Signing you in…" />;
  return (
    <Center component="main" mih="90dvh" p="md">
      <Stack w={400} maw="100%">
        <Group justify="space-between">
          <Logo />
          <ColorSchemeToggle />
        </Group>
        <Paper
          component="form"
          withBorder
          p="xl"
          onSubmit={(event) => {
            event.preventDefault();
            signIn.mutate({ key });
          }}
        >
          <Stack>
            <div>
              <Title order={1}>Sign in</Title>
              <Text size="sm" c="dimmed">
                {signOn.enabled
                  ? "Use your organisation's account, a link from an admin, or your key."
                  : "Open the link that an admin sent you, or use your key."}
              </Text>
            </div>
            <ErrorAlert error={signOn.problem} title="Single sign-on failed" />
            {signOn.enabled && (
              <>
                <Button onClick={() => restartApp(signOnAddress({ next }))}>
                  Sign in with single sign-on
                </Button>
                <Divider label="or" />
              </>
            )}
            <ErrorAlert error={signIn.error} labels={{ token: "Link" }} />
            <PasswordInput
              label="Key"
              placeholder="rbk_…"
              required
              withAsterisk={false}
              autoFocus
              autoComplete="current-password"
              value={key}
              onChange={(event) => setKey(event.currentTarget.value)}
            />
            <Button
              type="submit"
              variant={signOn.enabled ? "default" : undefined}
              loading={signIn.isPending || signIn.isSuccess}
            >
              Sign in
            </Button>
            {me && (
              <Text size="sm">
                {next === undefined && "This page belongs to another workspace. "}You are signed in to{" "}
                {me.workspace.name} as {me.name}. <Anchor href="/">Continue there</Anchor>
              </Text>
            )}
          </Stack>
        </Paper>
        <Text size="xs" c="dimmed" ta="center">
          Locked out? Whoever runs the server can print a new link with{" "}
          <Code style={{ whiteSpace: "nowrap" }}>npm run sign-in-link</Code>.
        </Text>
      </Stack>
    </Center>
  );
}
