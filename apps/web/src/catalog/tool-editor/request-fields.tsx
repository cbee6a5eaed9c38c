import { Group, NativeSelect, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { ApiRequest } from "./tool-draft.js";

const METHODS: readonly ApiRequest["method"][] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

const BODY_FORMATS = [
  { value: "json", label: "JSON" },
  { value: "form", label: "Form" },
  { value: "multipart", label: "Multipart" },
  { value: "text", label: "Text" },
];

export interface RequestFieldsProps {
  value: ApiRequest;
  onChange: (value: ApiRequest) => void;
}

export function RequestFields({ value, onChange }: RequestFieldsProps): ReactNode {
  const hasBody = value.body_format !== undefined || value.method.startsWith("P");
  function setMethod(method: ApiRequest["method"]): void {
    onChange({ ...value, method, body_format: method.startsWith("P") ? value.body_format : undefined });
  }
  return (
    <div>
      <Group gap="xs" align="flex-end">
        <NativeSelect
          label="Method"
          w={110}
          data={METHODS}
          value={value.method}
          onChange={(event) => setMethod(event.currentTarget.value as ApiRequest["method"])}
        />
        <TextInput
          label="Path"
          flex="1 1 200px"
          placeholder="/orders/{order_id}"
          value={value.path}
          onChange={(event) => onChange({ ...value, path: event.currentTarget.value.trim() })}
        />
        {hasBody && (
          <NativeSelect
            label="Body"
            w={110}
            data={BODY_FORMATS}
            value={value.body_format ?? "json"}
            onChange={(event) =>
              onChange({
                ...value,
                body_format: event.currentTarget.value as ApiRequest["body_format"],
                content_type: undefined,
              })
            }
          />
        )}
      </Group>
      <Text size="xs" c="dimmed" mt={5}>
        The path follows {value.base_url ?? "the pack's base URL"}. An Automatic parameter goes where the path
        has its name in braces, or else in the {hasBody ? "body" : "query"}.
      </Text>
    </div>
  );
}
