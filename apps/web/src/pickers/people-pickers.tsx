import type { ReactNode } from "react";
import { useGroups, useMembers } from "../api/index.js";
import { Picker, type PickerProps } from "./picker.js";

export function MemberPicker(props: PickerProps): ReactNode {
  const { data, error } = useMembers();
  return <Picker placeholder="Choose a person" {...props} items={data} loadError={error} />;
}

export function GroupPicker(props: PickerProps): ReactNode {
  const { data, error } = useGroups();
  return (
    <Picker
      placeholder="Choose a group"
      {...props}
      items={data?.map(({ name }) => ({ id: name, name }))}
      loadError={error}
    />
  );
}
