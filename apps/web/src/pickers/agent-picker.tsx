import type { ReactNode } from "react";
import { useAgents } from "../agents/queries.js";
import { Picker, type PickerProps } from "./picker.js";

export function AgentPicker(props: PickerProps): ReactNode {
  const { data, error } = useAgents();
  return <Picker placeholder="Choose an agent" {...props} items={data} loadError={error} />;
}
