import { Button } from "@mantine/core";
import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useRouteError } from "react-router";
import { Empty, Failed, Page } from "../ui/index.js";

export function NotFoundPage(): ReactNode {
  return (
    <Page title="Page not found">
      <Empty
        icon={Compass}
        title="There is no page at this address"
        action={
          <Button component={Link} to="/" variant="default">
            Go to the start page
          </Button>
        }
      />
    </Page>
  );
}

/** Also catches a page's code failing to load after an upgrade, which a reload mends. */
export function RouteFailure(): ReactNode {
  return (
    <Page title="Something went wrong">
      <Failed
        title="This page could not be shown"
        error={useRouteError()}
        onRetry={() => location.reload()}
      />
    </Page>
  );
}
