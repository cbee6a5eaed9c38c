import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { LucideProvider } from "lucide-react";
import type { ReactNode } from "react";
import { createBrowserRouter } from "react-router";
import { RouterProvider } from "react-router/dom";
import { Loading } from "../ui/index.js";
import { FEATURES } from "./features.js";
import { Layout } from "./layout.js";
import { NotFoundPage, RouteFailure } from "./route-failure.js";
import { theme, themeVariables } from "./theme.js";

const queryClient = new QueryClient({ defaultOptions: { queries: { retry: false } } });

const router = createBrowserRouter([
  {
    Component: Layout,
    HydrateFallback: Loading,
    children: [
      {
        ErrorBoundary: RouteFailure,
        children: [...FEATURES.flatMap((feature) => feature.routes), { path: "*", Component: NotFoundPage }],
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
