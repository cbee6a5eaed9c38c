import { Alert, Code, Select, TextInput } from "@mantine/core";
import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { Loaded } from "../../ui/index.js";
import { type CatalogOptions, type Connection, useCatalogOptions } from "../queries.js";
import { blankConfig, ConfigFields } from "./config-fields.js";
import { SecretSelect } from "./secret-select.js";

interface Props<Kind extends Connection["kind"] = Connection["kind"]> {
  value: Extract<Connection, { kind: Kind }>;
  onChange: (value: Connection) => void;
  /** A saved pack keeps its plugin. */
  isSaved?: boolean;
}

type WithOptions = { options: CatalogOptions };

function StdioFields({ value, onChange, options }: Props<"mcp_stdio"> & WithOptions): ReactNode {
  const names = [...new Set([...options.mcp_servers, value.server])].filter(Boolean);
  return (
    <>
      {names.length === 0 && (
        <Alert color="blue" icon={<Info />} p="sm" role="note">
          No server is set up. Only whoever runs Rulebench can add a program to start: they list it in a file,
          name that file in <Code>RULEBENCH_MCP_CONFIG</Code>, and restart.
        </Alert>
      )}
      <Select
        label="Server"
        description="From the operator's file of MCP servers."
        required
        allowDeselect={false}
        data={names}
        value={value.server || null}
        onChange={(server) => onChange({ ...value, server: server ?? "" })}
      />
    </>
  );
}

function PluginFields({ value, onChange, isSaved, options }: Props<"plugin"> & WithOptions): ReactNode {
  const pluginOf = (id: string | null): CatalogOptions["plugins"][number] | undefined =>
    options.plugins.find((plugin) => plugin.id === id);
  const plugin = pluginOf(value.plugin);
  return (
    <>
      <Select
        label="Plugin"
        description={plugin?.description}
        required
        disabled={isSaved}
        allowDeselect={false}
        data={options.plugins.map(({ id, name }) => ({ value: id, label: name }))}
        value={value.plugin || null}
        onChange={(id) =>
          onChange({ ...value, plugin: id ?? "", config: blankConfig(pluginOf(id)?.config_schema ?? {}) })
        }
      />
      {plugin && (
        <ConfigFields
          key={plugin.id}
          schema={plugin.config_schema}
          value={value.config}
          onChange={(config) => onChange({ ...value, config })}
        />
      )}
    </>
  );
}

const ADDRESSES = {
  mcp_http: { label: "URL", placeholder: "https://mcp.example.com/mcp" },
  custom_api: { label: "Base URL", placeholder: "https://api.example.com/v1" },
  a2a: { label: "URL", placeholder: "https://agent.example.com" },
};

function HttpFields({ value, onChange }: Props<keyof typeof ADDRESSES>): ReactNode {
  return (
    <>
      <TextInput
        {...ADDRESSES[value.kind]}
        description="To be reached, its host must be in the server's RULEBENCH_OUTBOUND_HOSTS."
        required
        value={value.kind === "custom_api" ? value.base_url : value.url}
        onChange={({ currentTarget }) => {
          const address = currentTarget.value.trim();
          onChange(
            value.kind === "custom_api" ? { ...value, base_url: address } : { ...value, url: address },
          );
        }}
      />
      <SecretSelect value={value.secret} onChange={(secret) => onChange({ ...value, secret })} />
      {value.secret && value.kind !== "a2a" && (
        <TextInput
          label="Header for the secret"
          description="Leave it blank to send the secret as a bearer token."
          placeholder="X-API-Key"
          value={value.secret_header ?? ""}
          onChange={(event) =>
            onChange({ ...value, secret_header: event.currentTarget.value.trim() || undefined })
          }
        />
      )}
    </>
  );
}

/** The fields of one kind of connection. A listed pack has none. */
export function ConnectionFields({ value, ...props }: Props): ReactNode {
  const query = useCatalogOptions();
  if (value.kind === "listed" || value.kind === "built_in") return null;
  return (
    <Loaded query={query}>
      {(options) => {
        if (value.kind === "mcp_stdio") return <StdioFields {...props} value={value} options={options} />;
        if (value.kind === "plugin") return <PluginFields {...props} value={value} options={options} />;
        return <HttpFields {...props} value={value} />;
      }}
    </Loaded>
  );
}
