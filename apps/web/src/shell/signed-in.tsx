import type { ReactNode } from "react";
import { Navigate, Outlet, ScrollRestoration, useMatches } from "react-router";
import { MeContext, useMe, useSession } from "../api/session.js";
import { SignInForm } from "../sign-in/sign-in-page.js";
import { Loaded, NotPermitted, Page } from "../ui/index.js";
import type { PageOptions } from "./feature.js";
import { Layout } from "./layout.js";

/** Someone who is signed out signs in at the address that they came for, so a shared link survives it. */
export function SignedIn(): ReactNode {
  const adminOnly = useMatches().some(({ handle }) => (handle as PageOptions | undefined)?.adminOnly);
  return (
    <Loaded query={useSession()}>
      {({ me }) =>
        me ? (
          <MeContext value={me}>
            <Layout>
              {adminOnly && me.role !== "admin" ? (
                <Page title="Admins only">
                  <NotPermitted />
                </Page>
              ) : (
                <Outlet />
              )}
            </Layout>
            <ScrollRestoration getKey={({ pathname }) => pathname} />
          </MeContext>
        ) : (
          <SignInForm />
        )
      }
    </Loaded>
  );
}

export function StartPage(): ReactNode {
  return <Navigate replace to={useMe().role === "admin" ? "/permissions" : "/playground"} />;
}
