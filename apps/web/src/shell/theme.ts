import { type CSSVariablesResolver, createTheme } from "@mantine/core";
import { PALETTE } from "./palette.js";

const FONT = '"Inter Variable", system-ui, sans-serif';
const OVERLAY = {
  closeButtonProps: { "aria-label": "Close" },
  overlayProps: { backgroundOpacity: 0.4 },
};
const CLEARABLE = { clearButtonProps: { "aria-label": "Clear" } };

export const theme = createTheme({
  colors: PALETTE,
  primaryColor: "brand",
  primaryShade: 7,
  black: PALETTE.gray[9],
  fontFamily: FONT,
  fontFamilyMonospace: 'ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace',
  fontSizes: { xs: "0.75rem", sm: "0.8125rem", md: "0.875rem", lg: "1rem", xl: "1.125rem" },
  headings: {
    fontFamily: FONT,
    fontWeight: "600",
    sizes: {
      h1: { fontSize: "1.25rem", lineHeight: "1.4" },
      h2: { fontSize: "0.9375rem", lineHeight: "1.4" },
      h3: { fontSize: "0.875rem", lineHeight: "1.4" },
      h4: { fontSize: "0.8125rem", lineHeight: "1.4" },
    },
  },
  defaultRadius: 6,
  cursorType: "pointer",
  respectReducedMotion: true,
  components: {
    ActionIcon: { defaultProps: { variant: "subtle", color: "gray" } },
    Anchor: { defaultProps: { inherit: true } },
    Badge: { defaultProps: { variant: "light", radius: "sm" } },
    Card: { defaultProps: { withBorder: true, radius: 8 } },
    Drawer: { defaultProps: { ...OVERLAY, position: "right" } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ["label", "input", "description", "error"] } },
    Menu: { defaultProps: { shadow: "md", position: "bottom-end", withInitialFocusPlaceholder: false } },
    Modal: { defaultProps: { ...OVERLAY, radius: 10 } },
    MultiSelect: { defaultProps: CLEARABLE },
    Notification: { defaultProps: { withBorder: true, closeButtonProps: { "aria-label": "Dismiss" } } },
    Paper: { defaultProps: { radius: 8 } },
    Select: { defaultProps: { ...CLEARABLE, allowDeselect: false, checkIconPosition: "right" } },
    Switch: { defaultProps: { withThumbIndicator: false } },
    Table: { defaultProps: { verticalSpacing: 8, horizontalSpacing: "md" } },
    Tooltip: {
      defaultProps: { openDelay: 250, multiline: true, maw: 340, events: { hover: true, focus: true } },
    },
  },
});

/** Mantine's own tints are darker than the surface that they sit on, and read as holes in it. */
const DARK_TINTS = Object.fromEntries(
  Object.entries(PALETTE).flatMap(([name, shades]) => {
    const tint = (share: number): string => `color-mix(in srgb, ${shades[5]} ${share}%, ${PALETTE.dark[7]})`;
    return [
      [`--mantine-color-${name}-light`, tint(17)],
      [`--mantine-color-${name}-light-hover`, tint(24)],
      [`--mantine-color-${name}-light-color`, shades[2]],
    ];
  }),
);

export const themeVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    "--rb-canvas": PALETTE.gray[0],
    "--rb-subtle": PALETTE.gray[0],
    "--rb-border": PALETTE.gray[2],
    "--mantine-color-dimmed": "#5d677a",
    "--mantine-color-placeholder": PALETTE.gray[6],
    "--mantine-color-error": PALETTE.red[7],
  },
  dark: {
    ...DARK_TINTS,
    "--rb-canvas": PALETTE.dark[8],
    "--rb-subtle": PALETTE.dark[6],
    "--rb-border": PALETTE.dark[5],
    "--mantine-color-placeholder": "#8b94a5",
    "--mantine-color-error": PALETTE.red[4],
  },
});
