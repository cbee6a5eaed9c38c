import "@fontsource-variable/inter/wght.css";
import "@mantine/core/styles.layer.css";
import "@mantine/notifications/styles.layer.css";
import "./shell/theme.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.js";
import { keepFocus } from "./shell/keep-focus.js";
import { actOncePerClick } from "./shell/single-clicks.js";
import { startKeepingWork } from "./ui/editing/kept-work.js";

keepFocus();
actOncePerClick();
startKeepingWork();
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
