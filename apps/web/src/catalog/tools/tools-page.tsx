import type { ReactNode } from "react";
import { Loaded } from "../../ui/index.js";
import { CatalogPage, NothingShared } from "../catalog-page.js";
import { useTools } from "../queries.js";
import { ToolBrowser } from "./tool-browser.js";

export function ToolsPage(): ReactNode {
  return (
    <CatalogPage>
      <Loaded query={useTools()}>
        {(tools) => (tools.length > 0 ? <ToolBrowser tools={tools} showPacks /> : <NothingShared />)}
      </Loaded>
    </CatalogPage>
  );
}
