import { Anchor, Group, Text } from "@mantine/core";
import { Boxes, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import {
  DataTable,
  Empty,
  Loaded,
  Panel,
  SearchInput,
  StatusBadge,
  Time,
  useUrlFilters,
} from "../ui/index.js";
import { CatalogPage, NothingShared } from "./catalog-page.js";
import { PACK_KINDS, PackKindLabel } from "./pack-kinds.js";
import { type Pack, packLink, usePacks } from "./queries.js";
import { SampleOffer } from "./sample-offer.js";
import { matchesSearch } from "./search.js";
import { ServingBadges } from "./serving/serving-badges.js";

function PackName({ pack }: { pack: Pack }): ReactNode {
  return (
    <>
      <Group gap={6}>
        <Anchor component={Link} to={packLink(pack.id)} ff="monospace" size="sm" miw={0}>
          {pack.name}
        </Anchor>
        <ServingBadges pack={pack} />
      </Group>
      <Text size="xs" c="dimmed" lineClamp={1}>
        {pack.description}
      </Text>
    </>
  );
}

function LastLoad({ pack }: { pack: Pack }): ReactNode {
  if (pack.load_error) return <StatusBadge tone="bad">Failed to load</StatusBadge>;
  return pack.loaded_at && <Time value={pack.loaded_at} />;
}

function PackTable({ packs }: { packs: readonly Pack[] }): ReactNode {
  if (packs.length === 0) return <Empty icon={SearchX} title="No packs match" />;
  return (
    <DataTable
      rows={packs}
      rowKey={({ id }) => id}
      columns={[
        { heading: "Pack", cell: (pack) => <PackName pack={pack} /> },
        { heading: "Kind", cell: ({ kind }) => <PackKindLabel kind={kind} /> },
        { heading: "Tools", cell: ({ tool_count }) => tool_count.toLocaleString("en") },
        { heading: "Last loaded", cell: (pack) => <LastLoad pack={pack} /> },
      ]}
    />
  );
}

function PackList({ packs }: { packs: readonly Pack[] }): ReactNode {
  const [{ search }, setFilters] = useUrlFilters({ search: "" });
  const found = packs.filter(({ name, description, kind }) =>
    matchesSearch(search, [name, description, PACK_KINDS[kind].label]),
  );
  return (
    <>
      <SearchInput label="Search packs" value={search} onChange={(text) => setFilters({ search: text })} />
      <Panel flush>
        <PackTable packs={found} />
      </Panel>
      {packs.every(({ connection }) => connection?.kind === "built_in") && (
        <Empty icon={Boxes} title="Only the built-in tools so far">
          Add a pack to connect an MCP server, import a tool list or an OpenAPI file, or write tools by hand.
        </Empty>
      )}
    </>
  );
}

export function PacksPage(): ReactNode {
  return (
    <CatalogPage>
      <SampleOffer />
      <Loaded query={usePacks()}>
        {(packs) => (packs.length > 0 ? <PackList packs={packs} /> : <NothingShared />)}
      </Loaded>
    </CatalogPage>
  );
}
