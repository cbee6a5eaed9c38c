import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { LucideProvider } from "lucide-react";
import type { ReactNode } from "react";
import { createBrowserRouter } from "react-router";
import { RouterProvider } from "react-router/dom";
import { queryClient } from "../api/query-client.js";
import { SignInPage } from "../sign-in/sign-in-page.js";
import { Loading } from "../ui/index.js";
import { FEATURES } from "./features.js";
import { NotFoundPage, RouteFailure } from "./route-failure.js";
import { SignedIn, StartPage } from "./signed-in.js";
import { theme, themeVariables } from "./theme.js";

const router = createBrowserRouter([
  { path: "sign-in", Component: SignInPage },
  {
    Component: SignedIn,
    ErrorBoundary: RouteFailure,
    HydrateFallback: Loading,
    children: [
      {
        ErrorBoundary: RouteFailure,
        children: [
          { index: true, Component: StartPage },
          ...FEATURES.flatMap((feature) => feature.routes),
          { path: "*", Component: NotFoundPage },
        ],
      },
    ],
  },
]);

export function App(): ReactNode {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={themeVariables} defaultColorScheme="auto">
      <LucideProvider size={16} strokeWidth={1.9}>
        <QueryClientProvider client={queryClient}>
          <Notifications position="top-center" limit={3} />
          <RouterProvider router={router} />
        </QueryClientProvider>
      </LucideProvider>
    </MantineProvider>
  );
}
