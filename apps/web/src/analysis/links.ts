const TESTS_LINK = "/permissions/tests";
export const REPLAY_LINK = "/permissions/replay";

/** Tabs shown under Permissions, after the Simulator. */
export const analysisTabs: readonly { label: string; to: string }[] = [
  { label: "Tests", to: TESTS_LINK },
  { label: "Replay", to: REPLAY_LINK },
];
